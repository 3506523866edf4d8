# Which jobs stay on a cluster's login node: those that take seconds, or need the internet.
# On one machine this file changes nothing.


localrules:
    download,
    fetch,
    plan,
    record,
    publish,
    report,
    label_sheets,
    refresh_countries,


if jobs.scores_on_login_node():

    localrules:
        score,
        derive,


if jobs.login_node_sources():

    use rule collect as collect_on_login_node with:
        wildcard_constraints:
            source=jobs.login_node_sources(),

    ruleorder: collect_on_login_node > collect

    localrules:
        collect_on_login_node,
