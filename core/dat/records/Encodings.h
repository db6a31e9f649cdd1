#pragma once

#include "core/base/Archive.h"
#include "core/base/Error.h"

#include <algorithm>

// The pieces that several layouts share.

namespace ps::dat {

/// As Archive::count(), in one, two or four bytes as its size demands.
std::size_t packedCount(Archive& io, std::size_t current);

/// The UTF-8 `text` in Windows-1252.
Bytes storedText(std::string text);

/// A packed count and that many characters.
void packedText(Archive& io, std::string_view name, std::string& text);

/// As Archive::text(), less the NUL that the game's tools sometimes counted in with the characters.
void paddedText(Archive& io, std::string_view name, std::string& text);

/// As paddedText(), with the two halves of each byte exchanged.
void obfuscatedText(Archive& io, std::string_view name, std::string& text);

/// A packed count and that many UTF-16 code units. `text` is UTF-8.
void wideText(Archive& io, std::string_view name, std::string& text);

/// A 32-bit count and that many of wideText().
void wideTexts(Archive& io, std::string_view name, std::vector<std::string>& texts);

/// All the bytes that remain, of which no layout is known. They get a field only if there are any.
void undecodedRest(Archive& io, Bytes& bytes);

/// Fails if parts that hold parts like themselves go deeper than any real record's.
void limitNesting(const Archive& io, int depth);

/// Of the layouts that a record has had, listed latest first, the one that reads it to its last byte, for nothing in
/// a file says which it is. The latest when writing, and when none fits, so that the error is in its terms.
template <class Record, class Era>
Era eraOf(const Archive& io, std::initializer_list<Era> eras, void (*transfer)(Archive&, Record&, Era)) {
    const auto fits = [&](Era era) {
        try {
            Archive trial(io.rest());
            Record record;
            transfer(trial, record, era);
            return trial.rest().empty();
        } catch (const Error&) {
            return false;
        }
    };
    const Era* const found = io.reading() ? std::ranges::find_if(eras, fits) : eras.end();
    return found != eras.end() ? *found : *eras.begin();
}

/// As Archive::list(), with a packed count.
template <class T, class... Each>
void packedList(Archive& io, std::string_view name, std::vector<T>& values, const Each&... each) {
    io.items(name, values, packedCount(io, values.size()), each...);
}

/// For a list whose items were laid out by era: transfers each as a group.
template <class T, class Era>
auto eachInEra(Archive& io, Era era, void (*transfer)(Archive&, T&, Era)) {
    return [&io, era, transfer](T& item) { io.group({}, [&] { transfer(io, item, era); }); };
}

/// A hash table: a 16-bit count, the number of buckets, then the items, each beginning with its key.
template <class T>
void hashTable(Archive& io, std::string_view name, std::vector<T>& values, std::uint16_t& buckets) {
    const std::size_t size = io.count<std::uint16_t>(values.size());
    io.raw(buckets);
    io.items(name, values, size);
}

/// The later kind of hash table: a byte that picks the number of buckets from a list of primes, a packed count, then
/// the items, each beginning with its key.
template <class T, class... Each>
void packedTable(Archive& io, std::string_view name, std::vector<T>& values, std::uint8_t& buckets,
                 const Each&... each) {
    io.raw(buckets);
    packedList(io, name, values, each...);
}

/// A byte that says whether `part` follows. If it does, `part` is given a value to transfer.
template <class T>
bool storedFlag(Archive& io, std::optional<T>& part) {
    if (io.count<std::uint8_t>(part ? 1 : 0) == 0) {
        part.reset();
    } else if (!part) {
        part.emplace();
    }
    return part.has_value();
}

/// `flag` if a part is there to be written.
template <class Flag>
constexpr std::underlying_type_t<Flag> flagIf(bool present, Flag flag) {
    return present ? static_cast<std::underlying_type_t<Flag>>(flag) : std::underlying_type_t<Flag>{};
}

/// As Archive::items(), but in one copy when no description is wanted. T's bytes in memory must be its layout.
template <class List>
void plainItems(Archive& io, std::string_view name, List& values, std::size_t size) {
    using T = std::remove_reference_t<decltype(*values.data())>;
    static_assert(std::is_trivially_copyable_v<T>);
    io.checkCount<sizeof(T)>(size, values.size());
    if constexpr (requires { values.resize(size); }) {
        values.resize(size);
    }
    if (!io.describing()) {
        io.raw(values.data(), size * sizeof(T));
        return;
    }
    const auto body = [&] {
        for (T& value : values) {
            io.field({}, value);
        }
    };
    io.group(name, body, Field::Shape::List);
}

/// A 32-bit count and the items, stored only when `present`.
template <class T>
void optionalList(Archive& io, std::string_view name, bool present, std::vector<T>& values) {
    if (present) {
        io.list<std::uint32_t>(name, values);
    } else {
        values.clear();
    }
}

/// A field that is stored only when `present`, and is zero otherwise.
template <class T>
void optionalField(Archive& io, std::string_view name, bool present, T& value) {
    if (present) {
        io.field(name, value);
    } else {
        value = T(0);
    }
}

} // namespace ps::dat
