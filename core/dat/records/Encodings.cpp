#include "core/dat/records/Encodings.h"

#include "core/base/QtText.h"

#include <bit>

namespace ps::dat {
namespace {

constexpr std::size_t mostPacked = 0x3FFFFFFF;
constexpr int deepestNesting = 64;

void exchangeHalves(Bytes& bytes) {
    std::ranges::transform(bytes, bytes.begin(), [](std::uint8_t byte) { return std::rotl(byte, 4); });
}

} // namespace

std::size_t packedCount(Archive& io, std::size_t current) {
    const std::size_t value = io.reading() ? 0 : current;
    if (value > mostPacked) {
        io.fail("a count is too large for its field");
    }
    const std::size_t high = value < 0x4000 ? value | 0x8000 : value >> 16 | 0xC000;
    const std::size_t first = io.count<std::uint8_t>(value < 0x80 ? value : high >> 8);
    if (first < 0x80) {
        return first;
    }
    const std::size_t top = (first & 0x3F) << 8 | io.count<std::uint8_t>(high & 0xFF);
    return first < 0xC0 ? top : top << 16 | io.count<std::uint16_t>(value & 0xFFFF);
}

void packedText(Archive& io, std::string_view name, std::string& text) {
    const auto transfer = [&] { io.rawText(text, packedCount(io, io.reading() ? 0 : storedLength(text))); };
    io.custom(name, transfer, [&] { return text; });
}

void paddedText(Archive& io, std::string_view name, std::string& text) {
    const auto transfer = [&] {
        io.rawText(text, io.count<std::uint16_t>(io.reading() ? 0 : storedLength(text)));
        io.align();
        text.erase(text.find_last_not_of('\0') + 1);
    };
    io.custom(name, transfer, [&] { return text; });
}

void obfuscatedText(Archive& io, std::string_view name, std::string& text) {
    const auto transfer = [&] {
        Bytes stored = io.reading() ? Bytes() : storedText(text);
        exchangeHalves(stored);
        stored.resize(io.count<std::uint16_t>(stored.size()));
        io.raw(stored.data(), stored.size());
        io.align();
        if (io.reading()) {
            exchangeHalves(stored);
            Archive(stored).rawText(text, stored.size());
            text.erase(text.find_last_not_of('\0') + 1);
        }
    };
    io.custom(name, transfer, [&] { return text; });
}

void wideText(Archive& io, std::string_view name, std::string& text) {
    const auto transfer = [&] {
        QString units = io.reading() ? QString() : qstr(text);
        const std::size_t size = packedCount(io, static_cast<std::size_t>(units.size()));
        if (io.reading() && size > io.rest().size() / sizeof(QChar)) {
            io.fail(fmt::format("a text of {} characters cannot fit in the bytes that remain", size));
        }
        units.resize(static_cast<qsizetype>(size));
        io.raw(units.data(), size * sizeof(QChar));
        text = units.toStdString();
    };
    io.custom(name, transfer, [&] { return text; });
}

void wideTexts(Archive& io, std::string_view name, std::vector<std::string>& texts) {
    io.list<std::uint32_t>(name, texts, [&io](std::string& text) { wideText(io, {}, text); });
}

void undecodedRest(Archive& io, Bytes& bytes) {
    if (const std::size_t size = io.reading() ? io.rest().size() : bytes.size(); size != 0) {
        io.blob("undecoded", bytes, size);
    } else {
        bytes.clear();
    }
}

void limitNesting(const Archive& io, int depth) {
    if (depth > deepestNesting) {
        io.fail(fmt::format("its parts are nested more than {} deep", deepestNesting));
    }
}

Bytes storedText(std::string text) {
    Bytes stored;
    Archive::writingTo(stored).rawText(text, storedLength(text));
    return stored;
}

} // namespace ps::dat
