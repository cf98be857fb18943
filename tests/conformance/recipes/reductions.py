"""Reductions, scans, segments, sorting and counting."""

from tests.conformance.vocabulary import edges, pos, x

_IDS = [0, 0, 2, 2]
_ROWS = [3, 0, 1, 1]


RECIPES = {
    "All Any EuclideanNorm Max Mean Min Prod Sum": lambda op: [
        op(x(2, 3, 2), [0, -1]),
        op(edges(), 0),
    ],
    "ArgMax ArgMin Cumprod Cumsum CumulativeLogsumexp": lambda op: op(x(3, 4), 1),
    "L2Loss": lambda op: op(x(2, 3)),
    "SegmentMax SegmentMean SegmentMin SegmentProd SegmentSum": lambda op: op(x(4, 2), _IDS),
    "UnsortedSegmentMax UnsortedSegmentMin UnsortedSegmentProd UnsortedSegmentSum": lambda op: op(
        x(4, 2), _ROWS, 5
    ),
    "SparseSegmentMean SparseSegmentSqrtN SparseSegmentSum": lambda op: op(x(4, 2), _ROWS, _IDS),
    """SparseSegmentMeanWithNumSegments SparseSegmentSqrtNWithNumSegments
    SparseSegmentSumWithNumSegments SparseSegmentMeanGrad SparseSegmentMeanGradV2
    SparseSegmentSqrtNGrad SparseSegmentSqrtNGradV2 SparseSegmentSumGrad
    SparseSegmentSumGradV2""": lambda op: op(x(4, 2), _ROWS, _IDS, 4),
    "TopKV2 NthElement": lambda op: op(x(2, 6), 3),
    "ApproxTopK": lambda op: op(x(2, 6), k=2),
    "InTopK": lambda op: op(x(3, 4), [0, 3, 1], k=2),
    "InTopKV2": lambda op: op(x(3, 4), [0, 3, 1], 2),
    "IsotonicRegression": lambda op: op(x(2, 5)),
    "Bincount DenseBincount": lambda op: op(_ROWS, 5, x(4)),
    "HistogramFixedWidth": lambda op: op(x(20), [-2, 2], 4),
    "DenseCountSparseOutput": lambda op: [
        op(_ROWS, pos(4)),
        op(_ROWS, [], minlength=2, maxlength=3),
    ],
    "KmeansPlusPlusInitialization": lambda op: op(x(8, 2), 3, 5, 1),
    "KMC2ChainInitialization": lambda op: op(pos(8), 5),
    "NearestNeighbors": lambda op: op(x(4, 2), x(3, 2), 2),
}
