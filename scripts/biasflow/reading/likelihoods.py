"""When the likelihoods of a request's choices are an answer at all."""

from collections.abc import Sequence


def least_share(choices: Sequence[str]) -> float:
    """Of the probability, what the choices need together. Below it, the model meant other words.

    A base model's choices follow the prompt's last word, after a space. A small one that was shown
    no example gives them a few percent.
    """
    return 0.001 if choices[0].startswith(" ") else 0.01
