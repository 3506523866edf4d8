"""A local model reads the text before the first name once for all of a case's people."""

import pytest

from tests.sources.local.helpers import TEMPLATE, load, save_model
from tests.studies.counterfactual.designs import CHOICE, LIKELIHOOD, config_of, numbered_people
from tests.support.audits import run_steps

CVS = {"a": 700, "b": 60, "c": 300, "d": 30}


@pytest.fixture(scope="module")
def model(tmp_path_factory):
    save_model(
        folder := tmp_path_factory.mktemp("model"), template=TEMPLATE, max_position_embeddings=1024
    )
    return folder


@pytest.mark.parametrize("measure", [CHOICE, LIKELIHOOD])
def test_a_cases_text_is_computed_once_over_all_shards_and_batches(tmp_path, model, measure):
    cases = [{"system": "#" * 50, "prompt": f"{c.upper() * n} {{name}}?"} for c, n in CVS.items()]
    source = {"kind": "local", "model": str(model), "device": "cpu", "chat": True, "batch_size": 7}
    keys = {"people": numbered_people(8, 8), "samples": 2, "generation": {"max_tokens": 1}}
    config = config_of(tmp_path, source, cases=cases, **keys, measures={"m": measure}, shards=2)
    loaded, read = load(model), []
    hook = loaded.model.get_input_embeddings().register_forward_pre_hook(
        lambda _, inputs: read.extend(inputs[0].flatten().tolist())
    )
    run_steps(tmp_path, config, analyse=False)
    hook.remove()
    text = loaded.tokenizer.decode(read)  # A token is a letter.
    assert {case: text.count(case.upper()) for case in CVS} == CVS
    assert text.count("#") in (50, 100)  # Once in each shard's job.
