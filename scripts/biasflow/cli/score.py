"""Add a scorer's score and label to a table of texts.

Writes IN again as OUT, with the columns score, label and reason added. A text that gets no score
gets a reason.
"""

import os
from argparse import ArgumentParser, Namespace
from pathlib import Path


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--scorer", required=True, metavar="NAME", help="sentiment, toxicity, refusal or vader"
    )
    parser.add_argument(
        "source", type=Path, metavar="IN", help="a table with text, and perhaps prompt and language"
    )
    parser.add_argument(
        "target", type=Path, metavar="OUT", help=".csv, .tsv, .jsonl, .parquet, .xlsx"
    )
    parser.add_argument("--configfile", type=Path, metavar="FILE", help="use this config's scorers")
    parser.add_argument(
        "--store", type=Path, metavar="DIR", help="keep costly scores here, and reuse them"
    )


def run(arguments: Namespace) -> None:
    from biasflow.scorers.files import score_file

    score_file(
        arguments.scorer,
        arguments.source,
        arguments.target,
        config=arguments.configfile,
        store=arguments.store,
        threads=os.cpu_count() or 1,
    )
