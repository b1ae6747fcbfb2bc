"""Writes values/base-learners.json: what scikit-learn's base learners give on made-up rows."""

import json
from pathlib import Path

import numpy as np
import sklearn
from imblearn.over_sampling import SVMSMOTE
from sklearn.impute import SimpleImputer
from sklearn.linear_model import LogisticRegression
from sklearn.naive_bayes import CategoricalNB, GaussianNB
from sklearn.neighbors import KNeighborsClassifier, NearestNeighbors
from sklearn.preprocessing import FunctionTransformer, MinMaxScaler, OneHotEncoder, StandardScaler
from sklearn.svm import SVC
from sklearn.utils.class_weight import compute_sample_weight

TRAIN, TEST = 120, 15
SCALERS = {"none": FunctionTransformer, "range": MinMaxScaler, "standard": StandardScaler}


def generate(seed, shares, numeric=0, nominal=0, levels=4, gaps=False, weighted=False):
    random = np.random.default_rng(seed)
    rows = TRAIN + TEST
    labels = random.choice(len(shares), rows, p=shares)
    centres = random.normal(size=(len(shares), numeric))
    numbers = (centres[labels] + random.normal(size=(rows, numeric))) * 2.0 ** np.arange(numeric)
    numbers = (numbers + 3).round(4)
    codes = (random.integers(levels - 1, size=(rows, nominal)) + labels[:, None]) % levels
    if gaps:
        numbers[random.random(numbers.shape) < 0.1] = np.nan
        codes[-3:, 0] = levels  # A category that no training row has.
    weights = random.uniform(0.2, 3, TRAIN).round(2) if weighted else None
    return {"numbers": numbers, "codes": codes, "labels": labels[:TRAIN], "weights": weights}


DATA = {
    "two classes": generate(1, [0.75, 0.25], numeric=4),
    "three classes": generate(2, [0.55, 0.3, 0.15], numeric=3),
    "weighted rows": generate(3, [0.7, 0.3], numeric=3, weighted=True),
    "nominal": generate(4, [0.5, 0.3, 0.2], nominal=3, weighted=True),
    "mixed": generate(5, [0.7, 0.3], numeric=3, nominal=2, gaps=True),
    "wide": generate(6, [0.6, 0.4], numeric=2, nominal=6, levels=200),
}


def encoded(data, scale):
    parts = []
    numbers, codes = data["numbers"], data["codes"]
    if numbers.size:
        numbers = SimpleImputer(strategy="median").fit(numbers[:TRAIN]).transform(numbers)
        parts.append(SCALERS[scale]().fit(numbers[:TRAIN]).transform(numbers))
    if codes.size:
        one_hot = OneHotEncoder(handle_unknown="ignore", sparse_output=False)
        parts.append(one_hot.fit(codes[:TRAIN]).transform(codes))
    return np.split(np.hstack(parts), [TRAIN])


def peer_weight(settings):
    weight = settings.get("classWeight")
    return {1: weight} if isinstance(weight, int) else weight


def knn(data, settings):
    train, test = encoded(data, settings["scale"])
    model = KNeighborsClassifier(settings.get("k", 5), weights=settings.get("votes", "uniform"))
    return model.fit(train, data["labels"]).predict_proba(test)


def naive_bayes(data, settings):
    labels, weights = data["labels"], data["weights"]
    if data["codes"].size:
        model, rows = CategoricalNB(alpha=settings.get("countSmoothing", 1)), data["codes"]
    else:
        model = GaussianNB(var_smoothing=settings.get("varianceSmoothing", 1e-9))
        # GaussianNB smooths by the widest column, so it is given columns of one width.
        rows = StandardScaler().fit(data["numbers"][:TRAIN]).transform(data["numbers"])
    if "classWeight" in settings:
        weights = compute_sample_weight(peer_weight(settings), labels)
    return model.fit(rows[:TRAIN], labels, weights).predict_proba(rows[TRAIN:])


def logistic(data, settings):
    train, test = encoded(data, settings["scale"])
    if settings["scale"] == "standard":  # Here the indicators are standardised too.
        train, test = map(StandardScaler().fit(train).transform, [train, test])
    model = LogisticRegression(
        C=settings.get("cost", 1), class_weight=peer_weight(settings), solver="newton-cg", tol=1e-11
    )
    return model.fit(train, data["labels"], data["weights"]).predict_proba(test)


def svm(data, settings):
    train, test = encoded(data, settings["scale"])
    model = SVC(
        kernel=settings["kernel"],
        C=settings.get("cost", 1),
        gamma=settings.get("gamma", "scale"),
        class_weight=peer_weight(settings),
        tol=1e-7,
        break_ties=True,
    ).fit(train, data["labels"], data["weights"])
    predicted = model.predict(test)
    model.set_params(decision_function_shape="ovo", break_ties=False)
    decisions = model.decision_function(test)
    # Of several pairs, scikit-learn counts the first class of each as positive.
    return {"decisions": decisions[None] if decisions.ndim == 1 else -decisions.T, "predicted": predicted}


def svm_smote_seeds(name):
    """The safe rows that SVMSMOTE moves outward from, seen by listening to its calls."""
    data = DATA[name]
    train, labels = data["numbers"][:TRAIN], data["labels"]
    search = NearestNeighbors(n_neighbors=1).fit(train)
    outward = []

    class Listener(SVMSMOTE):
        def _make_samples(self, rows, *rest, step_size):
            if step_size < 0:
                outward.extend(search.kneighbors(rows, return_distance=False).ravel().tolist())
            return super()._make_samples(rows, *rest, step_size=step_size)

    Listener(random_state=0).fit_resample(train, labels)
    return {"data": name, "outward": sorted(outward)}


SHARED = [
    ("two classes", {"scale": "none"}),
    ("two classes", {"scale": "range"}),
    ("two classes", {"scale": "standard"}),
    ("three classes", {"scale": "none"}),
    ("mixed", {"scale": "standard"}),
]
WEIGHTED = [
    ("two classes", {"scale": "none", "classWeight": "balanced"}),
    ("three classes", {"scale": "none", "classWeight": "balanced"}),
    ("weighted rows", {"scale": "none", "classWeight": 3, "cost": 0.3}),
    ("nominal", {"scale": "none"}),
    ("wide", {"scale": "standard"}),
]
KNN = SHARED + [("three classes", {"scale": "none", "k": 8, "votes": "distance"})]
BAYES = [
    ("two classes", {}),
    ("two classes", {"classWeight": 4, "varianceSmoothing": 0.01}),
    ("three classes", {"classWeight": "balanced"}),
    ("weighted rows", {}),
    ("nominal", {}),
    ("nominal", {"countSmoothing": 0.2}),
]
SVM = [
    (name, {**settings, "kernel": kernel})
    for kernel in ["rbf", "linear"]
    for name, settings in SHARED + WEIGHTED
] + [("two classes", {"scale": "none", "kernel": "rbf", "gamma": 0.2, "cost": 50})]


def plain(array):
    return np.where(np.isnan(array), None, array.round(10)).tolist()


values = {
    "scikitLearn": sklearn.__version__,
    "data": {
        name: {**data, "numbers": data["numbers"].T, "codes": data["codes"].T}
        for name, data in DATA.items()
    },
    "shares": [
        {"id": id, "data": name, "settings": settings, "shares": run(DATA[name], settings).ravel()}
        for id, run, cases in [
            ("knn", knn, KNN),
            ("naive-bayes", naive_bayes, BAYES),
            ("logistic", logistic, SHARED + WEIGHTED),
        ]
        for name, settings in cases
    ],
    "svm": [{"data": name, "settings": own, **svm(DATA[name], own)} for name, own in SVM],
    "svmSmote": [svm_smote_seeds("two classes"), svm_smote_seeds("three classes")],
}
path = Path(__file__).parent / "values" / "base-learners.json"
path.write_text(json.dumps(values, separators=(",", ":"), default=plain) + "\n")
