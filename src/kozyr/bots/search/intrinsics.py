"""The few operations that Numba lacks, written in LLVM's own terms.

Each function is declared for the type checker, under a decorator that holds its real body. Sums
are taken in a fixed order and never fused, so that every processor gets the same answer.
"""

from collections.abc import Callable
from typing import Any

from llvmlite import ir  # type: ignore[import-untyped]
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

from kozyr.bots.search.compiled import AnyStruct, Array, Function

_llvm: Any = cgutils
_intrinsic: Any = intrinsic
_LANES = 16
_VECTOR = ir.VectorType(ir.FloatType(), _LANES)


def _built_by(typer: Callable[..., Any]) -> Callable[[Function], Function]:
    return lambda declared: _intrinsic(typer)


def _size(_: Any, bits: Any) -> Any:
    return types.int64(types.int64), lambda _, code, __, args: code.ctpop(args[0])


def _first(_: Any, bits: Any) -> Any:
    return types.int64(types.int64), lambda _, code, __, args: code.cttz(args[0], _llvm.false_bit)


def _last(_: Any, bits: Any) -> Any:
    def build(_: Any, code: Any, __: Any, args: Any) -> Any:
        return code.sub(args[0].type(63), code.ctlz(args[0], _llvm.false_bit))

    return types.int64(types.int64), build


def _copied(_: Any, struct: Any) -> Any:
    def build(_: Any, code: Any, __: Any, args: Any) -> Any:
        words = _llvm.alloca_once(code, ir.IntType(64), size=-(-struct.size // 8))
        _llvm.raw_memcpy(code, words, args[0], _llvm.intp_t(struct.size), 1)
        return code.bitcast(words, args[0].type)

    return struct(struct), build


def _data(context: Any, code: Any, signature: Any, args: Any) -> list[Any]:
    """The arguments, with each array as a pointer to its first number."""
    return [
        context.make_array(kind)(context, code, arg).data if isinstance(kind, types.Array) else arg
        for kind, arg in zip(signature.args, args, strict=True)
    ]


def _vector_at(code: Any, numbers: Any, index: int) -> Any:
    vector = ir.VectorType(numbers.type.pointee, _LANES)
    return code.gep(code.bitcast(numbers, vector.as_pointer()), [_llvm.intp_t(index)])


def _spread(code: Any, number: Any) -> Any:
    lone = code.insert_element(_VECTOR(None), number, _llvm.intp_t(0))
    return code.shuffle_vector(lone, lone, ir.VectorType(ir.IntType(32), _LANES)(None))


def _sum_rows(_: Any, total: Any, table: Any, rows: Any, scales: Any, count: Any) -> Any:
    width, is_scaled, align = total.shape[0], scales != types.none, total.dtype.bitwidth // 8

    def build(context: Any, code: Any, signature: Any, args: Any) -> None:
        out, numbers, picked, factors, length = _data(context, code, signature, args)
        zeros = ir.VectorType(out.type.pointee, _LANES)(None)
        add = code.fadd if total.dtype == types.float32 else code.add
        sums = [_llvm.alloca_once_value(code, zeros) for _ in range(width // _LANES)]
        with _llvm.for_range(code, length) as loop:
            start = code.mul(code.load(code.gep(picked, [loop.index])), length.type(width))
            row = code.gep(numbers, [start])
            scale = _spread(code, code.load(code.gep(factors, [loop.index]))) if is_scaled else None
            for index, so_far in enumerate(sums):
                term = code.load(_vector_at(code, row, index), align=align)
                term = code.fmul(term, scale) if is_scaled else term
                code.store(add(code.load(so_far), term), so_far)
        for index, so_far in enumerate(sums):
            code.store(code.load(so_far), _vector_at(code, out, index), align=align)

    return types.none(total, table, rows, scales, types.int64), build


def _positive(_: Any, numbers: Any, word: Any) -> Any:
    def build(context: Any, code: Any, signature: Any, args: Any) -> Any:
        data, index = _data(context, code, signature, args)
        vector = ir.VectorType(data.type.pointee, 64)
        loaded = code.load(code.gep(code.bitcast(data, vector.as_pointer()), [index]), align=2)
        return code.bitcast(code.icmp_signed(">", loaded, vector(None)), ir.IntType(64))

    return types.int64(numbers, types.int64), build


def _dot(_: Any, left: Any, right: Any) -> Any:
    def build(context: Any, code: Any, signature: Any, args: Any) -> Any:
        width = left.shape[0]
        pointer = ir.VectorType(ir.FloatType(), width).as_pointer()
        arrays = _data(context, code, signature, args)
        terms = code.fmul(*(code.load(code.bitcast(data, pointer), align=4) for data in arrays))
        while width := width // 2:
            lanes = ir.VectorType(ir.IntType(32), width)
            halves = (lanes(list(range(start, start + width))) for start in (0, width))
            terms = code.fadd(*(code.shuffle_vector(terms, terms, half) for half in halves))
        return code.extract_element(terms, ir.IntType(32)(0))

    return types.float32(left, right), build


@_built_by(_size)
def size(bits: int) -> int:
    """How many bits are set."""
    raise NotImplementedError


@_built_by(_first)
def first(bits: int) -> int:
    """The least set bit, which within a suit is the highest card; 64 if there is none."""
    raise NotImplementedError


@_built_by(_last)
def last(bits: int) -> int:
    """The greatest set bit, which within a suit is the lowest card; -1 if there is none."""
    raise NotImplementedError


@_built_by(_copied)
def copied(struct: AnyStruct) -> AnyStruct:
    """A copy on the caller's stack. Never return it; in a loop, each copy replaces the last."""
    raise NotImplementedError


@_built_by(_sum_rows)
def sum_rows(total: Array, table: Array, rows: Array, scales: Array | None, count: int) -> None:
    """Add up `count` chosen rows of a table, in registers.

    `total` is a field of a struct, and its length is a multiple of 16. Only floats are scaled.
    """
    raise NotImplementedError


@_built_by(_positive)
def positive(numbers: Array, word: int) -> int:
    """A bit for each of 64 whole numbers, from number `64 * word`: whether it is above 0."""
    raise NotImplementedError


@_built_by(_dot)
def dot(left: Array, right: Array) -> float:
    """`left` is a field of a struct, and its length is a power of two."""
    raise NotImplementedError
