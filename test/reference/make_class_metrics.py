"""Writes values/class-metrics.json: every metric of more than two classes, by the peers.

Run from anywhere: python test/reference/make_class_metrics.py
"""

import json
import warnings
from pathlib import Path

import imblearn
import numpy as np
import sklearn
from imblearn.metrics import geometric_mean_score, specificity_score
from sklearn import metrics

from make_metrics import auc_within, iba, plain, precision_within

ALPHA = -0.35


def against_rest(actual, scores):
    """For each metric, every class's value. A precision of 0/0 is scikit-learn's 0."""
    predicted, labels = scores.argmax(axis=1), range(scores.shape[1])
    sides = [((actual == label).astype(int), (predicted == label).astype(int)) for label in labels]
    recall = metrics.recall_score(actual, predicted, average=None)
    specificity = specificity_score(actual, predicted, average=None)
    return {
        "recall": recall,
        "specificity": specificity,
        "precision": metrics.precision_score(actual, predicted, average=None),
        "f1": metrics.f1_score(actual, predicted, average=None),
        "f1Negative": np.array([metrics.f1_score(*side, pos_label=0) for side in sides]),
        "iba": np.array([iba(*side, ALPHA) for side in sides]),
        "dominance": recall - specificity,
        "averagePrecision": metrics.average_precision_score(actual, scores, average=None),
    }


def peer_values(actual, scores):
    predicted = scores.argmax(axis=1)
    macro = {name: values.mean() for name, values in against_rest(actual, scores).items()}
    return macro | {
        "f1Macro": metrics.f1_score(actual, predicted, average="macro"),
        "f1Weighted": metrics.f1_score(actual, predicted, average="weighted"),
        "gMean": geometric_mean_score(actual, predicted),
        "auc": metrics.roc_auc_score(actual, scores, multi_class="ovo"),
        "balancedAccuracy": metrics.balanced_accuracy_score(actual, predicted),
        "accuracy": metrics.accuracy_score(actual, predicted),
        "mcc": metrics.matthews_corrcoef(actual, predicted),
        "kappa": metrics.cohen_kappa_score(actual, predicted),
        "brier": metrics.brier_score_loss(actual, scores),
        "logLoss": metrics.log_loss(actual, scores),
    }


def draw(random, sizes, votes, skill=2.0, silent=()):
    """Scores are shares of a few votes, as a forest's are, so they have ties and zeros."""
    actual = random.permutation(np.repeat(np.arange(len(sizes)), sizes))
    odds = np.exp(skill * np.eye(len(sizes))[actual] + random.normal(size=(len(actual), len(sizes))))
    odds[:, list(silent)] = 0
    return actual, random.multinomial(votes, odds / odds.sum(axis=1, keepdims=True)) / votes


def ranked_within(folds):
    """Hand and Till's AUC and each class's average precision, comparing only rows of one fold."""
    labels = range(folds[0][1].shape[1])

    def sides(label, among):
        kept = [(actual, scores, np.isin(actual, among)) for actual, scores in folds]
        return [((actual[rows] == label).astype(int), scores[rows, label]) for actual, scores, rows in kept]

    aucs = [auc_within(sides(a, [a, b])) for a in labels for b in labels if a != b]
    return np.mean(aucs), np.array([precision_within(sides(label, labels)) for label in labels])


def case(name, folds):
    """The means are over the folds that hold every class."""
    whole = [fold for fold in folds if len(set(fold[0])) == fold[1].shape[1]]
    by_fold = [peer_values(*fold) for fold in whole]
    by_class = [against_rest(*fold) for fold in whole]
    actual, scores = map(np.concatenate, zip(*folds))
    pooled, class_pooled = peer_values(actual, scores), against_rest(actual, scores)
    if len(folds) > 1:
        pooled["auc"], class_pooled["averagePrecision"] = ranked_within(folds)
        pooled["averagePrecision"] = class_pooled["averagePrecision"].mean()
    return {
        "name": name,
        "folds": [{"actual": own.tolist(), "scores": shares.tolist()} for own, shares in folds],
        "defined": len(whole),
        "confusion": metrics.confusion_matrix(actual, scores.argmax(axis=1)).tolist(),
        "mean": plain({key: np.mean([fold[key] for fold in by_fold]) for key in by_fold[0]}),
        "pooled": plain(pooled),
        "classMean": {key: np.mean([fold[key] for fold in by_class], axis=0).tolist() for key in by_class[0]},
        "classPooled": {key: values.tolist() for key, values in class_pooled.items()},
    }


def cases(random):
    labels = np.array([0, 0, 0, 1, 1, 2, 3])
    constant = (labels, np.full((7, 4), 0.25))
    return [
        case("three classes", [draw(random, [40, 15, 6], 1000)]),
        case("many ties", [draw(random, [9, 30, 14, 6], 4, skill=1.5)]),
        case("twelve classes", [draw(random, [9, 1, 3, 4, 2, 6, 3, 3, 2, 5, 3, 4], 20, skill=4)]),
        case("a class that is never predicted", [draw(random, [20, 4, 10], 50, silent=[1])]),
        case("worse than chance", [draw(random, [12, 8, 5], 50, skill=-1)]),
        case("perfect", [(labels, np.eye(4)[labels])]),
        case("every score equal", [constant]),
        case(
            "folds, degenerate ones among them",
            [
                draw(random, [10, 5, 3, 2], 20, skill=3),
                draw(random, [10, 5, 3, 2], 20, silent=[3]),
                draw(random, [10, 5, 3, 0], 20),
                constant,
            ],
        ),
    ]


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    document = {
        "versions": {"scikit-learn": sklearn.__version__, "imbalanced-learn": imblearn.__version__},
        "ibaAlpha": ALPHA,
        "cases": cases(np.random.default_rng(1)),
    }
    target = Path(__file__).parent / "values" / "class-metrics.json"
    target.write_text(json.dumps(document, allow_nan=False) + "\n")
