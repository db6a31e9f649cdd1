#include "core/base/Archive.h"

#include "core/base/Error.h"
#include "core/base/QtText.h"

#include <algorithm>

namespace ps {
namespace {

// Windows-1252 is Latin-1 except from 0x80 to 0x9F. Qt has no codec for it without ICU.
constexpr std::u16string_view windows1252From0x80 = u"€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8DŽ\x8F\x90‘’“”•–—˜™š›œ\x9DžŸ";

std::string fromWindows1252(ByteView bytes) {
    QString text;
    for (const std::uint8_t byte : bytes) {
        text += QChar(byte >= 0x80 && byte < 0xA0 ? windows1252From0x80[byte - 0x80] : char16_t{byte});
    }
    return text.toStdString();
}

Bytes toWindows1252(std::string_view text) {
    Bytes bytes;
    for (const char32_t letter : qstr(text).toStdU32String()) {
        const std::size_t special =
            letter <= 0xFFFF ? windows1252From0x80.find(static_cast<char16_t>(letter)) : std::u16string_view::npos;
        if (special != std::u16string_view::npos) {
            bytes.push_back(static_cast<std::uint8_t>(0x80 + special));
        } else {
            bytes.push_back(static_cast<std::uint8_t>(letter <= 0xFF ? letter : U'?'));
        }
    }
    return bytes;
}

} // namespace

Archive Archive::writingTo(Bytes& output) {
    Archive archive{ByteView()};
    archive.m_output = &output;
    return archive;
}

void Archive::fail(std::string_view problem) const {
    throw Error("at offset {}: {}", m_offset, problem);
}

void Archive::expectEnd() const {
    if (!rest().empty()) {
        fail(counted(std::ssize(rest()), "byte") + " left over after the last field");
    }
}

void Archive::skip(std::size_t size) {
    if (!reading()) {
        m_output->resize(m_output->size() + size);
    } else if (size > rest().size()) {
        failShort(size);
    }
    m_offset += size;
}

void Archive::blob(std::string_view name, Bytes& bytes, std::size_t size) {
    checkCount(size, bytes.size());
    const auto transfer = [&] {
        if (reading()) {
            const ByteView stored = rest().first(size);
            bytes.assign(stored.begin(), stored.end());
            m_offset += size;
        } else {
            raw(bytes.data(), size);
        }
    };
    custom(name, transfer, [&] { return counted(std::ssize(bytes), "byte"); });
}

void Archive::floatsOneByOne(std::string_view name, std::initializer_list<float*> parts) {
    const auto body = [&] {
        for (float* const part : parts) {
            field({}, *part);
        }
    };
    group(name, body, Field::Shape::Tuple);
}

void Archive::rawText(std::string& text, std::size_t size) {
    Bytes stored = reading() ? Bytes() : toWindows1252(text);
    checkCount(size, stored.size());
    stored.resize(size);
    raw(stored.data(), size);
    if (reading()) {
        text = fromWindows1252(stored);
    }
}

void Archive::text(std::string_view name, std::string& value) {
    const auto transfer = [&] {
        constexpr std::size_t longForm = 0xFFFF; // A length of 32 bits follows.
        const std::size_t length = reading() ? 0 : storedLength(value);
        std::size_t size = count<std::uint16_t>(std::min(length, longForm));
        if (size == longForm) {
            size = count<std::uint32_t>(length);
        }
        rawText(value, size);
        skip((4 - (size + 2) % 4) % 4);
    };
    custom(name, transfer, [&] { return value; });
}

void Archive::failShort(std::size_t wanted) const {
    fail(fmt::format("the data ends early: {} more bytes are needed and {} remain", wanted, rest().size()));
}

void Archive::failCount(std::size_t size) const {
    fail(reading() ? fmt::format("a count of {} cannot fit in the {} bytes that remain", size, rest().size())
                   : fmt::format("a list does not have the {} items that its count promises", size));
}

void Archive::writeOrFail(const void* data, std::size_t size) {
    if (!reading()) {
        const auto* const first = static_cast<const std::uint8_t*>(data);
        m_output->insert(m_output->end(), first, first + size);
        m_offset += size;
    } else if (size != 0) {
        failShort(size);
    }
}

Field& Archive::addValue(std::string_view name, FieldValue value, std::size_t start) {
    const bool numbered = m_parent->shape == Field::Shape::List || m_parent->shape == Field::Shape::Tuple;
    if (!numbered) {
        m_parent->shape = Field::Shape::Group;
    }
    m_parent->children.push_back({.name = numbered ? std::to_string(m_parent->children.size()) : std::string(name),
                                  .value = std::move(value),
                                  .offset = start,
                                  .size = m_offset - start});
    return m_parent->children.back();
}

Field* Archive::open(std::string_view name, Field::Shape shape) {
    Field& inner = addValue(name, {}, m_offset);
    inner.shape = shape;
    return std::exchange(m_parent, &inner);
}

void Archive::close(Field* outer) {
    m_parent->size = m_offset - m_parent->offset;
    m_parent = outer;
}

void layout(Archive& io, Frame& frame) {
    Vec3& at = frame.origin;
    Quat& turn = frame.orientation;
    if (io.readTogether(at.x, at.y, at.z, turn.w, turn.x, turn.y, turn.z)) { // most of what a cell file holds
        return;
    }
    io.field("origin", frame.origin);
    io.field("orientation", frame.orientation);
}

void layout(Archive& io, Plane& plane) {
    io.field("normal", plane.normal);
    io.field("d", plane.d);
}

void layout(Archive& io, Sphere& sphere) {
    io.field("centre", sphere.centre);
    io.field("radius", sphere.radius);
}

void layout(Archive& io, Position& position) {
    io.field("cell", position.cell);
    layout(io, position.frame);
}

std::size_t storedLength(std::string_view text) {
    return toWindows1252(text).size();
}

} // namespace ps
