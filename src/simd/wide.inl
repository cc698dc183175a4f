// Highway's vectors behind plain operators. The kernels are long chains in which each step waits for the last, so
// where there are registers enough, several vectors are worked on side by side.

namespace hn = hwy::HWY_NAMESPACE;

using FloatTag = hn::CappedTag<float, 16>;
using IntTag = hn::RebindToSigned<FloatTag>;

constexpr FloatTag kFloat;
constexpr IntTag kInt;
constexpr size_t kPartLanes = hn::MaxLanes(kFloat);
// With a sanitizer's checks in it, a wide kernel takes many minutes to compile.
constexpr size_t kParts = HWY_IS_ASAN ? 1 : kPartLanes == 16 ? 4 : kPartLanes == 8 || HWY_ARCH_WASM ? 2 : 1;
constexpr uint32_t kLanes = kParts * kPartLanes;

/// Highway's Iota writes its lanes to memory one by one, and the load then waits for them all.
alignas(64) constexpr PerBlade<int32_t> kLaneNumbers = [] {
    PerBlade<int32_t> numbers{};
    std::iota(numbers.begin(), numbers.end(), 0);
    return numbers;
}();

struct Floats {
    hn::Vec<FloatTag> part[kParts];
};
struct Ints {
    hn::Vec<IntTag> part[kParts];
};
struct Mask {
    hn::Mask<FloatTag> part[kParts];
};

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types and signatures.
#undef TUSSOCK_WIDE
/// Defines a function whose result has `expression` as its part `p`.
#define TUSSOCK_WIDE(Result, signature, expression)                                    \
    HWY_INLINE Result signature {                                                      \
        Result result{};                                                               \
        HWY_UNROLL(4) for (size_t p = 0; p < kParts; ++p) result.part[p] = expression; \
        return result;                                                                 \
    }
// NOLINTEND(bugprone-macro-parentheses)

// clang-format off
TUSSOCK_WIDE(Floats, all(float value), hn::Set(kFloat, value))
TUSSOCK_WIDE(Floats, load(const PerBlade<float>& from, uint32_t i), hn::Load(kFloat, &from[i + p * kPartLanes]))
TUSSOCK_WIDE(Floats, operator+(Floats a, Floats b), a.part[p] + b.part[p])
TUSSOCK_WIDE(Floats, operator-(Floats a, Floats b), a.part[p] - b.part[p])
TUSSOCK_WIDE(Floats, operator*(Floats a, Floats b), a.part[p] * b.part[p])
TUSSOCK_WIDE(Floats, operator/(Floats a, Floats b), a.part[p] / b.part[p])
TUSSOCK_WIDE(Floats, operator-(Floats a), hn::Neg(a.part[p]))
TUSSOCK_WIDE(Floats, operator^(Floats a, Floats b), hn::Xor(a.part[p], b.part[p]))
TUSSOCK_WIDE(Floats, min(Floats a, Floats b), hn::Min(a.part[p], b.part[p]))
TUSSOCK_WIDE(Floats, max(Floats a, Floats b), hn::Max(a.part[p], b.part[p]))
TUSSOCK_WIDE(Floats, abs(Floats a), hn::Abs(a.part[p]))
TUSSOCK_WIDE(Floats, sqrt(Floats a), hn::Sqrt(a.part[p]))
TUSSOCK_WIDE(Floats, choose(Mask mask, Floats yes, Floats no), hn::IfThenElse(mask.part[p], yes.part[p], no.part[p]))
TUSSOCK_WIDE(Floats, to_floats(Ints a), hn::ConvertTo(kFloat, a.part[p]))
TUSSOCK_WIDE(Floats, from_bits(Ints a), hn::BitCast(kFloat, a.part[p]))

TUSSOCK_WIDE(Ints, all(int32_t value), hn::Set(kInt, value))
TUSSOCK_WIDE(Ints, load(const PerBlade<int32_t>& from, uint32_t i), hn::Load(kInt, &from[i + p * kPartLanes]))
TUSSOCK_WIDE(Ints, operator+(Ints a, Ints b), a.part[p] + b.part[p])
TUSSOCK_WIDE(Ints, operator-(Ints a, Ints b), a.part[p] - b.part[p])
TUSSOCK_WIDE(Ints, operator&(Ints a, Ints b), hn::And(a.part[p], b.part[p]))
TUSSOCK_WIDE(Ints, operator|(Ints a, Ints b), hn::Or(a.part[p], b.part[p]))
template <int Bits> TUSSOCK_WIDE(Ints, shift_left(Ints a), hn::ShiftLeft<Bits>(a.part[p]))
template <int Bits> TUSSOCK_WIDE(Ints, shift_right(Ints a), hn::ShiftRight<Bits>(a.part[p]))
TUSSOCK_WIDE(Ints, choose(Mask mask, Ints yes, Ints no), hn::IfThenElse(hn::RebindMask(kInt, mask.part[p]), yes.part[p], no.part[p]))
TUSSOCK_WIDE(Ints, lane_numbers(uint32_t i), hn::Load(kInt, &kLaneNumbers[i + p * kPartLanes]))
TUSSOCK_WIDE(Ints, truncated(Floats a), hn::ConvertTo(kInt, a.part[p]))
TUSSOCK_WIDE(Ints, bits_of(Floats a), hn::BitCast(kInt, a.part[p]))

TUSSOCK_WIDE(Mask, operator<(Floats a, Floats b), a.part[p] < b.part[p])
TUSSOCK_WIDE(Mask, operator>(Floats a, Floats b), a.part[p] > b.part[p])
TUSSOCK_WIDE(Mask, operator<=(Floats a, Floats b), a.part[p] <= b.part[p])
TUSSOCK_WIDE(Mask, operator>=(Floats a, Floats b), a.part[p] >= b.part[p])
TUSSOCK_WIDE(Mask, operator<(Ints a, Ints b), hn::RebindMask(kFloat, a.part[p] < b.part[p]))
TUSSOCK_WIDE(Mask, operator&(Mask a, Mask b), hn::And(a.part[p], b.part[p]))
TUSSOCK_WIDE(Mask, operator|(Mask a, Mask b), hn::Or(a.part[p], b.part[p]))
TUSSOCK_WIDE(Mask, operator!(Mask a), hn::Not(a.part[p]))
    // clang-format on

    /// The lanes from `i` on that are below `count`.
    HWY_INLINE Mask present(uint32_t i, uint32_t count) {
    return lane_numbers(i) < all(int32_t(count));
}

HWY_INLINE void store(Floats value, PerBlade<float>& to, uint32_t i) {
    for (size_t p = 0; p < kParts; ++p) hn::Store(value.part[p], kFloat, &to[i + p * kPartLanes]);
}

HWY_INLINE void store(Ints value, PerBlade<int32_t>& to, uint32_t i) {
    for (size_t p = 0; p < kParts; ++p) hn::Store(value.part[p], kInt, &to[i + p * kPartLanes]);
}

/// The first word of each lane, and then its second, at any alignment.
HWY_INLINE void store_pairs(Ints first, Ints second, int32_t* to) {
    for (size_t p = 0; p < kParts; ++p)
        hn::StoreInterleaved2(first.part[p], second.part[p], kInt, to + 2 * p * kPartLanes);
}

#if HWY_TARGET != HWY_SCALAR
/// Four words from each of some addresses, of which it takes every fourth.
template <class Tag>
HWY_INLINE hn::Vec<Tag> load_blocks(Tag tag, const int32_t* const* from, size_t word) {
    if constexpr (hn::MaxLanes(Tag()) == 4) {
        return hn::Load(tag, *from + word);
    } else {
        constexpr hn::Half<Tag> kHalf;
        return hn::Combine(tag, load_blocks(kHalf, from + hn::MaxLanes(kHalf), word), load_blocks(kHalf, from, word));
    }
}
#endif

/// Four vectors, from the four words that start at `word` after each lane's address. Those are aligned to 16 bytes.
HWY_INLINE std::array<Ints, 4> gather_quads(const std::array<const int32_t*, kLanes>& from, size_t word) {
    std::array<Ints, 4> words{};
#if HWY_TARGET == HWY_SCALAR
    for (size_t i = 0; i < words.size(); ++i) words[i] = all(from[0][word + i]);
#else
    constexpr hn::Repartition<int64_t, IntTag> kPairs;
    HWY_UNROLL(4) for (size_t p = 0; p < kParts; ++p) {
        const auto row = [&](size_t lane) HWY_ATTR { return load_blocks(kInt, &from[p * kPartLanes + lane], word); };
        const auto a = row(0), b = row(1), c = row(2), d = row(3);
        const auto put = [&](size_t first, auto ab, auto cd) HWY_ATTR {
            const auto low = hn::BitCast(kPairs, ab), high = hn::BitCast(kPairs, cd);
            words[first].part[p] = hn::BitCast(kInt, hn::InterleaveLower(kPairs, low, high));
            words[first + 1].part[p] = hn::BitCast(kInt, hn::InterleaveUpper(kPairs, low, high));
        };
        put(0, hn::InterleaveLower(kInt, a, b), hn::InterleaveLower(kInt, c, d));
        put(2, hn::InterleaveUpper(kInt, a, b), hn::InterleaveUpper(kInt, c, d));
    }
#endif
    return words;
}

HWY_INLINE void store_quads(const std::array<Ints, 4>& words, int32_t* to) {
    for (size_t p = 0; p < kParts; ++p) {
        hn::StoreInterleaved4(words[0].part[p], words[1].part[p], words[2].part[p], words[3].part[p], kInt,
                              to + 4 * p * kPartLanes);
    }
}

HWY_INLINE float lowest(Floats values) {
    for (size_t p = 1; p < kParts; ++p) values.part[0] = hn::Min(values.part[0], values.part[p]);
    return hn::GetLane(hn::MinOfLanes(kFloat, values.part[0]));
}

HWY_INLINE LaneSet part_to_lanes(hn::Mask<FloatTag> mask) {
#if HWY_TARGET == HWY_WASM
    return wasm_i32x4_bitmask(mask.raw);  // Highway 1.0 goes through memory
#else
    std::array<uint8_t, 8> bytes{};
    hn::StoreMaskBits(kFloat, mask, bytes.data());
    return LaneSet(bytes[0]) | (kPartLanes > 8 ? LaneSet(bytes[1]) << 8 : 0);
#endif
}

HWY_INLINE bool none(Mask mask) {
    for (size_t p = 1; p < kParts; ++p) mask.part[0] = hn::Or(mask.part[0], mask.part[p]);
    return HWY_ARCH_WASM ? part_to_lanes(mask.part[0]) == 0 : hn::AllFalse(kFloat, mask.part[0]);
}

HWY_INLINE LaneSet to_lanes(Mask mask, uint32_t i) {
    LaneSet lanes = 0;
    for (size_t p = 0; p < kParts; ++p) lanes |= part_to_lanes(mask.part[p]) << (i + p * kPartLanes);
    return lanes;
}

/// `test(i)` gives the mask of the lanes from `i` on.
template <class Test>
HWY_INLINE LaneSet lanes_where(Test test) {
    LaneSet lanes = 0;
    for (uint32_t i = 0; i < kPageBlades; i += kLanes) lanes |= to_lanes(test(i), i);
    return lanes;
}

HWY_INLINE Mask has_flag(Ints flags, int32_t flag) {
    return all(0) < (flags & all(flag));
}

HWY_INLINE bool has_any(LaneSet lanes, uint32_t i) {
    return (lanes >> i & first_lanes(kLanes)) != 0;
}
