"""Seeded random ops. The stateful ones run twice, since each call must advance the sequence."""

from tests.conformance.recipes.variables import read_after, variable
from tests.conformance.vocabulary import const, i64, pos, raw, x

_SHAPE, _SEED = [2, 3], [7, 11]
_PHILOX = 1
_KEY = ([7], [11, 13], _PHILOX)
_CLASSES = [[0, 3], [4, 1]]
_SAMPLER = {"num_true": 2, "num_sampled": 3, "range_max": 5}


def _seeded(*sources, **attrs):
    return lambda op: [op(*sources, seed=7, seed2=11, **attrs) for _ in range(2)]


def _from_state(*sources):
    """The generator's state is a variable."""
    return lambda op: read_after(op, [variable(i64([1, 2, 3]))], *sources)


def _stateful_binomial(op):
    # In Python it writes into a buffer that a tensor shares, unless an update comes first.
    state, _ = variable(i64([1, 2, 3]))
    raw.AssignAddVariableOp(state, i64([0, 0, 0]))
    for _ in range(2):
        op(state, _PHILOX, const(_SHAPE), [9, 20, 5], pos(3))


def _fixed_unigram(op):
    _seeded(_CLASSES, unigrams=[1.0, 2.0, 3.0, 4.0, 5.0], **_SAMPLER)(op)
    options = {"distortion": 0.5, "num_reserved_ids": 1}
    _seeded(_CLASSES, unigrams=[1.0, 2.0, 3.0, 4.0], **options, **_SAMPLER)(op)


RECIPES = {
    "RandomUniform RandomStandardNormal TruncatedNormal": _seeded(_SHAPE),
    "RandomUniformInt": _seeded(_SHAPE, 2, 99),
    "RandomGamma RandomPoissonV2": _seeded(_SHAPE, pos(2)),
    "ParameterizedTruncatedNormal": _seeded(_SHAPE, 0, 1, -1, 2),
    "Multinomial": _seeded(x(2, 4), 5),
    "RandomShuffle": _seeded(x(7)),
    """UniformCandidateSampler LogUniformCandidateSampler LearnedUnigramCandidateSampler
    ThreadUnsafeUnigramCandidateSampler""": _seeded(_CLASSES, **_SAMPLER),
    "FixedUnigramCandidateSampler": _fixed_unigram,
    "AllCandidateSampler": _seeded(_CLASSES, num_true=2, num_sampled=5),
    "ComputeAccidentalHits": _seeded(_CLASSES, [3, 4], num_true=2),
    """StatelessRandomUniform StatelessRandomNormal StatelessTruncatedNormal
    StatelessRandomUniformFullInt""": lambda op: op(_SHAPE, _SEED),
    """StatelessRandomUniformV2 StatelessRandomNormalV2 StatelessTruncatedNormalV2
    StatelessRandomUniformFullIntV2""": lambda op: op(_SHAPE, *_KEY),
    "StatelessRandomUniformInt": lambda op: op(_SHAPE, _SEED, 2, 99),
    "StatelessRandomUniformIntV2": lambda op: op(_SHAPE, *_KEY, 2, 99),
    "StatelessRandomGammaV2 StatelessRandomPoisson": lambda op: op(_SHAPE, _SEED, pos(3)),
    "StatelessRandomGammaV3": lambda op: op(_SHAPE, *_KEY, pos(3)),
    "StatelessRandomBinomial": lambda op: op(_SHAPE, _SEED, [9, 20, 5], pos(3)),
    "StatelessParameterizedTruncatedNormal": lambda op: op(_SHAPE, _SEED, 0, 1, -1, 2),
    "StatelessMultinomial": lambda op: op(x(2, 4), 5, _SEED),
    "StatelessShuffle": lambda op: op(x(7), *_KEY),
    "StatelessRandomGetKeyCounter StatelessRandomGetKeyCounterAlg": lambda op: op(_SEED),
    "StatelessRandomGetAlg": lambda op: op(),
    "RandomIndexShuffle": lambda op: [
        op([0, 5], [1, 2, 3], 99),
        op([0, 5], [1, 2, 3], 99, rounds=6),
    ],
    "SobolSample": lambda op: op(2, 4, 1),
    """StatefulStandardNormalV2 StatefulTruncatedNormal StatefulUniform
    StatefulUniformFullInt""": lambda op: _from_state(_PHILOX, i64(_SHAPE))(op),
    "StatefulUniformInt": lambda op: _from_state(_PHILOX, i64(_SHAPE), 2, 99)(op),
    "StatefulRandomBinomial": _stateful_binomial,
    "RngSkip RngReadAndSkip": _from_state(_PHILOX, 5),
}
