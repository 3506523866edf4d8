"""Times what `biasflow.stats` computes itself against the same thing from statsmodels.

python -m benchmarks.own_statistics
"""

import time
import timeit

import numpy as np
import statsmodels.api as sm
from scipy.special import expit
from statsmodels.stats.inter_rater import cohens_kappa
from statsmodels.stats.sandwich_covariance import cov_cluster_2groups

from biasflow.stats import logit
from biasflow.stats.crossed import crossed_mean
from biasflow.stats.distances import clustered_kappa

random = np.random.default_rng(0)

persona, group, _ = np.indices((87, 240, 6)).reshape(3, -1)
values = random.normal(size=len(group))
tables = random.integers(1, 20, (300, 3, 3)) * 1.0
cells = np.indices((88, 13, 6)).reshape(3, -1)
design = np.hstack([np.eye(88)[cells[0]], np.eye(78)[6 * cells[1] + cells[2], 1:]])
sizes, ridge = np.full(len(design), 55.0), np.full(design.shape[1], 1e-8)
totals = random.binomial(55, expit(design @ random.normal(-1, 1, len(ridge)))) * 1.0
model = sm.GLM(totals / sizes, design, sm.families.Binomial(), var_weights=sizes)

RACES = {
    "two-way error of a mean, 87 personas × 240 groups × 6": (
        lambda: crossed_mean(values, {"persona": persona, "group": group}),
        lambda: cov_cluster_2groups(sm.OLS(values, np.ones(len(values))).fit(), persona, group),
    ),
    "jackknife of kappa, 300 templates": (
        lambda: clustered_kappa(tables, unit="template"),
        lambda: [cohens_kappa(rest, return_results=False) for rest in tables.sum(0) - tables],
    ),
    "penalised logit, 6,864 rows × 165 terms": (
        lambda: logit.fit(design, totals, sizes, ridge),
        lambda: model.fit_regularized(alpha=ridge / len(design), L1_wt=0),
    ),
}

if __name__ == "__main__":
    print("| | ours, ms | statsmodels, ms |\n|---|---|---|")
    for name, both in RACES.items():
        best = [1000 * min(timeit.repeat(f, timer=time.process_time, number=1)) for f in both]
        print(f"| {name} | {best[0]:.3g} | {best[1]:,.0f} |")
