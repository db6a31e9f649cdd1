#pragma once

#include "core/base/Bytes.h"
#include "core/base/Field.h"
#include "core/base/Position.h"

#include <array>
#include <concepts>
#include <cstring>
#include <limits>
#include <optional>
#include <type_traits>
#include <utility>

namespace ps {

/// A value whose bytes in memory are its bytes in a file or on the wire.
template <class T>
concept Scalar = (std::is_arithmetic_v<T> && !std::is_same_v<T, bool>) || std::is_enum_v<T> ||
                 std::is_same_v<T, DataId> || std::is_same_v<T, CellId> || std::is_same_v<T, ObjectId>;

/// Reads, writes or describes bytes from one statement of their layout:
///
///     void layout(Archive& io, Light& light) {
///         io.field("frame", light.frame);
///         io.list<std::uint16_t>("targets", light.targets);
///     }
///
/// Every read is bounds-checked, and a fault is an Error that gives the offset.
class Archive {
public:
    /// Reads `bytes`. With `description`, also adds a child to it for each named field.
    explicit Archive(ByteView bytes, Field* description = nullptr) : m_input(bytes), m_parent(description) {}

    /// Appends to `output`.
    static Archive writingTo(Bytes& output);

    bool reading() const { return m_output == nullptr; }
    bool describing() const { return m_parent != nullptr; }
    std::size_t offset() const { return m_offset; }

    /// The bytes not yet read; none when writing.
    ByteView rest() const { return reading() ? m_input.subspan(m_offset) : ByteView(); }

    [[noreturn]] void fail(std::string_view problem) const;

    /// Fails if bytes are left unread.
    void expectEnd() const;

    /// Fails unless `size` items can fit in the bytes that are left to read, or are the `held` that are written.
    template <std::size_t LeastItemBytes = 1>
    void checkCount(std::size_t size, std::size_t held) const {
        if (reading() ? size > rest().size() / LeastItemBytes : size != held) {
            failCount(size);
        }
    }

    /// Bytes that get no field: counts, padding, parts of a packed value.
    void raw(void* data, std::size_t size) {
        if (size != 0 && holds(size)) [[likely]] {
            std::memcpy(data, m_input.data() + m_offset, size);
            m_offset += size;
        } else {
            writeOrFail(data, size);
        }
    }

    template <Scalar T>
    void raw(T& value) {
        if (holds(sizeof value)) [[likely]] { // apart from the above, so that the copy has a fixed size
            std::memcpy(static_cast<void*>(&value), m_input.data() + m_offset, sizeof value);
            m_offset += sizeof value;
        } else {
            writeOrFail(&value, sizeof value);
        }
    }

    /// Reads floats that lie side by side, in one step. False, and nothing is done, unless this is a plain read and
    /// they are all there: then they must be named one by one.
    template <std::same_as<float>... Floats>
    bool readTogether(Floats&... values) {
        constexpr std::size_t bytes = sizeof...(values) * sizeof(float);
        if (describing() || !holds(bytes)) {
            return false;
        }
        const std::uint8_t* next = m_input.data() + std::exchange(m_offset, m_offset + bytes);
        (std::memcpy(&values, std::exchange(next, next + sizeof(float)), sizeof(float)), ...);
        return true;
    }

    /// Passes over bytes, or writes zeros.
    void skip(std::size_t size);
    void align(std::size_t multiple = 4) { skip((multiple - m_offset % multiple) % multiple); }

    /// Writes `current` as a Stored and returns it, or returns the Stored that is read.
    template <class Stored>
    std::size_t count(std::size_t current) {
        if (!reading() && current > std::numeric_limits<Stored>::max()) {
            fail("a count is too large for its field");
        }
        auto stored = static_cast<Stored>(current);
        raw(stored);
        return stored;
    }

    /// A scalar, or anything with a layout() beside it.
    template <class T>
    void field(std::string_view name, T& value) {
        if constexpr (Scalar<T>) {
            custom(name, [&] { raw(value); }, [&] { return shown(value); });
        } else {
            group(name, [&] { layout(*this, value); });
        }
    }
    void field(std::string_view name, Vec2& value) { floats(name, value.x, value.y); }
    void field(std::string_view name, Vec3& value) { floats(name, value.x, value.y, value.z); }
    void field(std::string_view name, Quat& value) { floats(name, value.w, value.x, value.y, value.z); }

    template <class T, std::size_t N>
    void field(std::string_view name, std::array<T, N>& values) {
        elements(name, std::span<T>(values));
    }

    /// A number, enum or bool that is stored as another type.
    template <class Stored, class T>
    void fieldAs(std::string_view name, T& value) {
        auto stored = static_cast<Stored>(value);
        field(name, stored);
        value = static_cast<T>(stored);
    }

    /// A bit mask, colour or code.
    template <Scalar T>
    void hex(std::string_view name, T& value) {
        custom(name, [&] { raw(value); }, [&] { return HexValue{static_cast<std::uint64_t>(value), 2 * sizeof(T)}; });
    }

    /// A field that is stored only when `present`, which an earlier flag says.
    template <class T>
    void optional(std::string_view name, bool present, std::optional<T>& value) {
        if (!present) {
            value.reset();
        } else {
            field(name, value ? *value : value.emplace());
        }
    }

    /// A value with an encoding of its own: `transfer` moves its bytes with raw(), then `show` gives its FieldValue.
    template <class Transfer, class Show>
    void custom(std::string_view name, const Transfer& transfer, const Show& show) {
        const std::size_t start = m_offset;
        transfer();
        if (describing()) {
            addValue(name, show(), start);
        }
    }

    /// Gathers the fields that `body` names under one.
    template <class Body>
    void group(std::string_view name, const Body& body, Field::Shape shape = Field::Shape::Group) {
        Field* const outer = describing() ? open(name, shape) : nullptr;
        body();
        if (outer != nullptr) {
            close(outer);
        }
    }

    /// `size` items, counted earlier, each transferred by `each(item)`, which names one field (any name will do).
    template <class T, class Each>
    void items(std::string_view name, std::vector<T>& values, std::size_t size, const Each& each) {
        checkCount(size, values.size());
        const auto body = [&] {
            // Grown as it is read: a false count then runs out of bytes before it can claim much memory.
            values.reserve(std::min(size, trustedCount));
            for (std::size_t i = 0; i < size; ++i) {
                each(i < values.size() ? values[i] : values.emplace_back());
            }
            values.erase(values.begin() + static_cast<std::ptrdiff_t>(size), values.end());
        };
        group(name, body, Field::Shape::List);
    }

    template <class T>
    void items(std::string_view name, std::vector<T>& values, std::size_t size) {
        if constexpr (Scalar<T>) {
            checkCount<sizeof(T)>(size, values.size());
            values.resize(size);
            elements(name, std::span<T>(values));
        } else {
            items(name, values, size, [this](T& item) { field({}, item); });
        }
    }

    /// A Count, then that many items.
    template <class Count, class T, class... Each>
    void list(std::string_view name, std::vector<T>& values, const Each&... each) {
        items(name, values, count<Count>(values.size()), each...);
    }

    /// `size` bytes, counted earlier, that are described only by their length.
    void blob(std::string_view name, Bytes& bytes, std::size_t size);

    /// `size` Windows-1252 characters, counted earlier, with no field. `text` is UTF-8.
    void rawText(std::string& text, std::size_t size);

    /// The game's usual string: a 16-bit length and Windows-1252 characters, together padded to a multiple of 4.
    void text(std::string_view name, std::string& value);

private:
    static constexpr std::size_t trustedCount = 4096;

    template <Scalar T>
    static FieldValue shown(T value) {
        if constexpr (std::is_floating_point_v<T>) {
            return value;
        } else if constexpr (std::is_class_v<T>) {
            using enum HexValue::Names;
            return HexValue{value.value, 8,
                            std::is_same_v<T, DataId>   ? Record
                            : std::is_same_v<T, CellId> ? Cell
                                                        : Object};
        } else {
            return static_cast<std::int64_t>(value);
        }
    }

    /// Whether so many bytes are left to read. There are none when writing.
    bool holds(std::size_t size) const { return size <= m_input.size() && m_offset <= m_input.size() - size; }

    template <class... Floats>
    void floats(std::string_view name, Floats&... parts) {
        if (!readTogether(parts...)) {
            floatsOneByOne(name, {&parts...});
        }
    }
    void floatsOneByOne(std::string_view name, std::initializer_list<float*> parts);

    template <class T>
    void elements(std::string_view name, std::span<T> values) {
        if (Scalar<T> && !describing()) {
            raw(values.data(), values.size_bytes());
            return;
        }
        const auto body = [&] {
            for (T& value : values) {
                field({}, value);
            }
        };
        group(name, body, Field::Shape::List);
    }

    [[noreturn]] void failShort(std::size_t wanted) const;
    [[noreturn]] void failCount(std::size_t size) const;
    void writeOrFail(const void* data, std::size_t size);
    Field& addValue(std::string_view name, FieldValue value, std::size_t start);
    Field* open(std::string_view name, Field::Shape shape);
    void close(Field* outer);

    ByteView m_input;
    Bytes* m_output = nullptr;
    std::size_t m_offset = 0;
    Field* m_parent = nullptr;
};

void layout(Archive& io, Frame& frame);
void layout(Archive& io, Plane& plane);
void layout(Archive& io, Sphere& sphere);
void layout(Archive& io, Position& position);

/// The bytes of anything with a layout().
template <class T>
Bytes encodeLayout(T value) {
    Bytes bytes;
    Archive io = Archive::writingTo(bytes);
    layout(io, value);
    return bytes;
}

/// The inverse of encodeLayout(). Throws unless it uses every byte.
template <class T>
T decodeLayout(ByteView bytes, Field* description = nullptr) {
    T value{};
    Archive io(bytes, description);
    layout(io, value);
    io.expectEnd();
    return value;
}

/// How many Windows-1252 characters the UTF-8 `text` becomes.
std::size_t storedLength(std::string_view text);

} // namespace ps
