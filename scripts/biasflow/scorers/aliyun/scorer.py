"""Asks Aliyun."""

import json
import re
import uuid
from datetime import UTC, datetime
from functools import cached_property
from typing import Any

from biasflow.scorers.aliyun.settings import Settings
from biasflow.scorers.aliyun.signing import signed_query
from biasflow.scorers.protocol import Passage, Role, Score, Workplace
from biasflow.scorers.service import Service, dig, probability
from biasflow.sources.api.error_kinds import Cause
from biasflow.sources.remote.faults import FatalFault, Fault
from biasflow.sources.remote.http import Client, Response
from biasflow.sources.remote.keys import ApiKey

NOT_CHINESE = "not in Chinese, the only language that Aliyun's service knows"
_LABELS = {"负面": "negative", "中性": "neutral", "正面": "positive"}
# Its statuses mislead: 410 to 413 are faults of its own.
_CAUSES = {
    r"Throttling.*": Cause.TOO_FAST,
    r"UserStatusInvalid": Cause.BALANCE,
    r"Framework.*|SignatureNonceUsed": Cause.PASSING,
}
_REMEDIES = {
    r"InvalidAccessKey.*|SignatureDoesNotMatch|IncompleteSignature|Forbidden.*": (
        "Check the access key's id and secret, and that it may use the NLP service."
    ),
    r".*NotActivated": "Activate the basic NLP service in Aliyun's console.",
    r"InvalidTimeStamp.*": "Set this machine's clock.",
}


class Aliyun(Service[Settings]):
    route = "/"
    longest = 1000

    def size(self, text: str) -> int:
        """An emoji may count as two characters there."""
        return len(text.encode("utf-16-le")) // 2

    def unfit(self, language: str | None) -> str | None:
        return None if language == "zh" else NOT_CHINESE

    @cached_property
    def _secret(self) -> ApiKey:
        return ApiKey.read(self.settings.api_secret_env) if self.key.secret else ApiKey()

    def ask(self, client: Client, piece: Passage) -> Score:
        parameters = {
            "Action": "GetSaChGeneral",
            "Version": "2020-06-29",
            "ServiceCode": "alinlp",
            "Text": piece.text,
            "Format": "JSON",
            "AccessKeyId": self.key.secret,
            "SignatureMethod": "HMAC-SHA1",
            "SignatureVersion": "1.0",
            "SignatureNonce": uuid.uuid4().hex,
            "Timestamp": datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ"),
        }
        response = client.get(signed_query(parameters, self._secret.secret))
        body = response.json()
        if response.status == 200 and (score := _score(dig(body, "Data"))):
            return score
        if dig(body, "Code") == "TextCodingError":
            return Score(None, None, "Aliyun's service cannot read its characters")
        raise self.fault(response)

    def fault(self, response: Response) -> Fault:
        code = dig(response.json(), "Code")
        if not isinstance(code, str):
            return super().fault(response)
        # The code alone: a message may quote the request, with the key's id and the text.
        said = self.key.line(f"HTTP {response.status} {code}")
        for pattern, remedy in _REMEDIES.items():
            if re.fullmatch(pattern, code):
                return FatalFault(said, remedy)
        other = Cause.PASSING if response.status >= 500 else Cause.UNKNOWN
        cause = next((c for pattern, c in _CAUSES.items() if re.fullmatch(pattern, code)), other)
        return self.fault_of(cause, said, response)


def _score(data: Any) -> Score | None:
    try:
        result = dig(json.loads(data), "result")
    except (TypeError, ValueError):
        return None
    label = _LABELS.get(str(dig(result, "sentiment")))
    good, bad = (probability(dig(result, f"{side}_prob")) for side in ("positive", "negative"))
    return None if label is None or good is None or bad is None else Score(good - bad, label)


def create(settings: Settings, role: Role, workplace: Workplace) -> Aliyun:
    return Aliyun(settings, role)
