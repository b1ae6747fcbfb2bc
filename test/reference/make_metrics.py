"""Writes values/metrics.json: every metric, by scikit-learn and imbalanced-learn.

Run from anywhere: python test/reference/make_metrics.py
"""

import json
import warnings
from pathlib import Path

import imblearn
import numpy as np
import sklearn
from imblearn.metrics import geometric_mean_score, make_index_balanced_accuracy
from sklearn import metrics

ALPHAS = [0.1, -1, -0.35, 0, 0.5, 1]
BINARY = {"average": "binary", "labels": [0, 1]}


def iba(actual, predicted, alpha):
    score = make_index_balanced_accuracy(alpha=alpha, squared=True)(geometric_mean_score)
    return score(actual, predicted, **BINARY)


def peer_values(actual, scores, threshold):
    """What the peers give with their defaults, under which a 0/0 is mostly 0."""
    predicted = (scores > threshold).astype(int)
    recall = metrics.recall_score(actual, predicted)
    # imbalanced-learn's specificity_score gives 0, not 1, when every row is a true negative.
    specificity = metrics.recall_score(actual, predicted, pos_label=0)
    are_probabilities = scores.min() >= 0 and scores.max() <= 1
    return {
        "recall": recall,
        "specificity": specificity,
        "precision": metrics.precision_score(actual, predicted),
        "f1": metrics.f1_score(actual, predicted),
        "f1Negative": metrics.f1_score(actual, predicted, pos_label=0),
        "f1Macro": metrics.f1_score(actual, predicted, average="macro"),
        "f1Weighted": metrics.f1_score(actual, predicted, average="weighted"),
        "gMean": geometric_mean_score(actual, predicted, **BINARY),
        "iba": iba(actual, predicted, ALPHAS[0]),
        "dominance": recall - specificity,
        "auc": metrics.roc_auc_score(actual, scores),
        "averagePrecision": metrics.average_precision_score(actual, scores),
        "balancedAccuracy": metrics.balanced_accuracy_score(actual, predicted),
        "accuracy": metrics.accuracy_score(actual, predicted),
        "mcc": metrics.matthews_corrcoef(actual, predicted),
        "kappa": metrics.cohen_kappa_score(actual, predicted, labels=[0, 1]),
        "brier": metrics.brier_score_loss(actual, scores, pos_label=1) if are_probabilities else np.nan,
        "logLoss": metrics.log_loss(actual, scores, labels=[0, 1]) if are_probabilities else np.nan,
    }


def plain(values):
    return {name: None if np.isnan(value) else float(value) for name, value in values.items()}


def case(name, actual, scores, threshold=0.5, undefined=""):
    """`undefined` lists the metrics that are 0/0 here, for which the peers make up a value."""
    actual, scores = np.array(actual), np.array(scores, dtype=float)
    predicted = (scores > threshold).astype(int)
    values = peer_values(actual, scores, threshold) | dict.fromkeys(undefined.split(), np.nan)
    alphas = [] if np.isnan(values["iba"]) else ALPHAS
    return {
        "name": name,
        "actual": actual.tolist(),
        "scores": scores.tolist(),
        "threshold": threshold,
        "values": plain(values),
        "ibaByAlpha": [[alpha, float(iba(actual, predicted, alpha))] for alpha in alphas],
    }


def draw(random, rows, positives, decimals):
    actual = random.permutation((np.arange(rows) < positives).astype(int))
    scores = 1 / (1 + np.exp(1 - 2 * actual - 1.3 * random.normal(size=rows)))
    return actual, scores.round(decimals)


def single_sets(random):
    actual, scores = draw(random, 60, 12, 3)
    need_both = "gMean iba dominance auc balancedAccuracy mcc"
    no_positive = f"{need_both} recall averagePrecision"
    return [
        case("imbalanced", *draw(random, 120, 14, 6)),
        case("many ties", *draw(random, 90, 25, 1)),
        case("positive majority with ties", *draw(random, 70, 55, 1)),
        case("one positive row", *draw(random, 30, 1, 2)),
        case("low threshold", actual, scores, threshold=0.2),
        case("reversed scores", 1 - actual, scores),
        case("raw margins", actual, (20 * scores - 10).round(), threshold=0),
        case("extreme scores", [1, 1, 1, 1, 0, 0, 0, 0], [0, 1, 1e-300, 1 - 1e-16, 1, 0, 5e-324, 1 - 1e-12]),
        case("perfect", [0, 1, 0, 0, 1], [0, 1, 0, 0, 1]),
        case("all wrong", [0, 1, 0, 0, 1], [1, 0, 1, 1, 0]),
        case("every score at the threshold", [0, 1, 0, 0], [0.5] * 4, undefined="precision mcc"),
        case("nothing predicted positive", actual, scores, threshold=1, undefined="precision mcc"),
        case("everything predicted positive", actual, scores, threshold=-1, undefined="mcc"),
        case("no positive row", [0, 0, 0], [0.1, 0.7, 0.3], undefined=no_positive),
        case("no negative row", [1, 1, 1], [0.1, 0.7, 0.8], undefined=f"{need_both} specificity"),
        case("true negatives only", [0, 0], [0.1, 0.2], undefined=f"{no_positive} precision f1 f1Macro kappa"),
    ]


def auc_within(folds):
    """The folds' AUCs, weighted by their pairs. None if no fold has both sides."""
    both = [(actual, scores) for actual, scores in folds if 0 < actual.sum() < len(actual)]
    pairs = [actual.sum() * (1 - actual).sum() for actual, _ in both]
    return np.average([metrics.roc_auc_score(*fold) for fold in both], weights=pairs) if both else None


def precision_within(folds):
    """No peer has this. It is the definition in docs/metrics.md, row by row."""
    standings = [
        ((scores[actual == 0] >= score).mean(), (scores[actual == 1] >= score).mean())
        for actual, scores in folds
        if not actual.all()
        for score in scores[actual == 1]
    ]
    share = np.concatenate([actual for actual, _ in folds]).mean()
    rates = [(np.mean([other <= own for other in standings]), own[0]) for own in standings]
    return np.mean([share * tpr / (share * tpr + (1 - share) * fpr) for tpr, fpr in rates])


def cross_validation(random):
    """Ordinary folds, one that predicts nothing, one that predicts all, and one without positives."""
    folds = [draw(random, 24, 5, 2) for _ in range(5)]
    folds[1] = (folds[1][0], folds[1][1] / 2)
    folds[3] = (folds[3][0], 0.75 + folds[3][1] / 4)
    by_fold = [peer_values(actual, scores, 0.5) for actual, scores in folds]
    folds.append(draw(random, 24, 0, 2))
    columns = {name: [values[name] for values in by_fold] for name in by_fold[0]}
    return {
        "folds": [{"actual": actual.tolist(), "scores": scores.tolist()} for actual, scores in folds],
        "mean": plain({name: np.mean(column) for name, column in columns.items()}),
        "sd": plain({name: np.std(column, ddof=1) for name, column in columns.items()}),
        "pooled": plain(
            peer_values(*map(np.concatenate, zip(*folds)), 0.5)
            | {"auc": auc_within(folds), "averagePrecision": precision_within(folds)}
        ),
    }


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    generator = np.random.default_rng(1)
    document = {
        "versions": {"scikit-learn": sklearn.__version__, "imbalanced-learn": imblearn.__version__},
        "sets": single_sets(generator),
        "crossValidation": cross_validation(generator),
    }
    target = Path(__file__).parent / "values" / "metrics.json"
    target.write_text(json.dumps(document, allow_nan=False) + "\n")
