"""Writes values/stats.json from SciPy and statsmodels."""

import json
from itertools import combinations
from pathlib import Path

import numpy as np
from scipy import stats
from statsmodels.stats.multitest import multipletests

rng = np.random.default_rng(5)


def holm(ps):
    return multipletests(ps, method="holm")[1].tolist()


def ranked(n, k, decimals, shift, zero=False):
    values = (rng.normal(0.7, 0.1, (n, k)) + shift * np.arange(k)).round(decimals)
    if zero:
        values[0, 1] = values[0, 0]
    ranks = stats.rankdata(-values, axis=1).mean(axis=0)
    chi, p = stats.friedmanchisquare(*values.T)
    f = (n - 1) * chi / (n * (k - 1) - chi)
    # As SciPy's manual advises, differences are rounded, so that those equal as written tie.
    ps = [stats.wilcoxon(np.round(a - b, 10)).pvalue for a, b in combinations(values.T, 2)]
    z = (ranks[1:] - ranks[0]) / np.sqrt(k * (k + 1) / (6 * n))
    return {
        "values": values.tolist(),
        "meanRanks": ranks.tolist(),
        "friedman": [chi, p],
        "imanDavenport": [f, stats.f.sf(f, k - 1, (k - 1) * (n - 1))],
        "p": ps,
        "pHolm": holm(ps),
        "controlHolm": holm(2 * stats.norm.sf(abs(z))),
    }


def resampled(folds, ratio):
    values = (rng.normal(0.8, 0.03, (folds, 3)) + [0, 0.01, 0.06]).round(4)
    # The correction only widens the ordinary paired test's standard error.
    ts = [
        stats.ttest_rel(a, b).statistic / np.sqrt(1 + folds * ratio)
        for a, b in combinations(values.T, 2)
    ]
    ps = (2 * stats.t.sf(np.abs(ts), folds - 1)).tolist()
    return {"values": values.tolist(), "ratio": ratio, "t": ts, "p": ps, "pHolm": holm(ps)}


# Each side of the sizes at which wilcoxon changes its method, with and without ties and zeros.
tables = [ranked(n, 3, d, 0.03) for n in (5, 13, 14, 50, 51) for d in (1, 7)]
tables += [ranked(n, 3, 7, 0.03, zero=True) for n in (13, 14)]
tables += [ranked(9, 5, 2, 0.02), ranked(22, 10, 2, 0.01), ranked(70, 4, 3, 0.15)]
reference = {
    "tables": tables,
    "resampled": [resampled(2, 1), resampled(10, 1 / 9), resampled(50, 1 / 4)],
    "criticalDifferences": [
        [k, stats.studentized_range.ppf(0.95, k, np.inf) * np.sqrt(k * (k + 1) / (12 * 10))]
        for k in range(2, 51)
    ],
}
(Path(__file__).parent / "values" / "stats.json").write_text(json.dumps(reference) + "\n")
