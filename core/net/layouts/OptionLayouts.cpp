#include "core/base/Error.h"
#include "core/net/layouts/Parts.h"
#include "core/net/messages/PlayerOptions.h"

#include <QString>

namespace ps::net {
namespace {

/// The keys in the gameplay-options block. A key decides the type of its value, and nothing gives a value's length.
enum class WindowKey : std::uint32_t {
    ChatFilter = 0x1000007F,
    IdleOpacity = 0x10000080,
    ActiveOpacity = 0x10000081,
    X = 0x10000086,
    Y = 0x10000087,
    Width = 0x10000088,
    Height = 0x10000089,
    Visible = 0x1000008A,
    Window = 0x1000008B,
    Windows = 0x1000008C,
    Title = 0x1000008D,
};

// We keep that block as bytes, so the next few functions only read: they find its end and describe it.

template <class T>
T readField(Archive& io, std::string_view name) {
    T value{};
    io.field(name, value);
    return value;
}

void readWindowTitle(Archive& io) {
    if (readField<std::uint8_t>(io, "custom_title") == 1) {
        std::size_t length = io.count<std::uint8_t>(0);
        if (length >= 0x80) {
            length = (length - 0x80) << 8 | io.count<std::uint8_t>(0);
        }
        std::u16string title(length, u' ');
        io.custom(
            "title", [&] { io.raw(title.data(), length * 2); },
            [&] { return QString::fromStdU16String(title).toStdString(); });
    } else {
        readField<std::uint32_t>(io, "title_string");
        readField<DataId>(io, "title_table");
    }
    io.skip(6); // An empty table of variables.
}

void readWindowOptions(Archive& io, std::size_t count, int depth);

void readWindowOption(Archive& io, int depth) {
    WindowKey key{};
    io.raw(key);
    if (key == WindowKey::Window) {
        io.skip(1); // Buckets.
        io.group("window", [&] { readWindowOptions(io, io.count<std::uint8_t>(0), depth + 1); });
        return;
    }
    io.skip(4); // The key again.
    switch (key) {
    case WindowKey::ChatFilter: {
        std::uint64_t chatTypes = 0;
        io.hex("chat_filter", chatTypes);
        break;
    }
    case WindowKey::IdleOpacity:
    case WindowKey::ActiveOpacity:
        readField<float>(io, key == WindowKey::IdleOpacity ? "idle_opacity" : "active_opacity");
        break;
    case WindowKey::X:
    case WindowKey::Y: readField<std::int32_t>(io, key == WindowKey::X ? "x" : "y"); break;
    case WindowKey::Width:
    case WindowKey::Height: readField<std::int32_t>(io, key == WindowKey::Width ? "width" : "height"); break;
    case WindowKey::Visible: readField<std::uint8_t>(io, "visible"); break;
    case WindowKey::Title: readWindowTitle(io); break;
    case WindowKey::Windows:
        io.group("windows", [&] { readWindowOptions(io, io.count<std::uint32_t>(0), depth + 1); }, Field::Shape::List);
        break;
    default: io.fail("a gameplay option is not known");
    }
}

void readWindowOptions(Archive& io, std::size_t count, int depth) {
    constexpr int deepest = 4;
    if (depth > deepest) {
        io.fail("gameplay options are nested too deeply");
    }
    for (std::size_t i = 0; i < count; ++i) {
        readWindowOption(io, depth);
    }
}

void readWindowLayout(Archive& io) {
    readField<std::uint32_t>(io, "version");
    io.skip(1); // Buckets.
    readWindowOptions(io, io.count<std::uint8_t>(0), 0);
    io.align();
}

/// Whether these bytes are exactly the two lists of items that end a PlayerDescription.
bool areItemLists(ByteView bytes) {
    for (const std::uint64_t itemSize : {8, 12}) {
        if (bytes.size() < 4) {
            return false;
        }
        const std::uint64_t listSize = 4 + Archive(bytes).count<std::uint32_t>(0) * itemSize;
        if (listSize > bytes.size()) {
            return false;
        }
        bytes = bytes.subspan(listSize);
    }
    return bytes.empty();
}

bool isReadableWindowLayout(ByteView bytes) {
    try {
        Archive probe(bytes);
        readWindowLayout(probe);
        return probe.rest().empty() || areItemLists(probe.rest());
    } catch (const Error&) {
        return false;
    }
}

void windowLayoutField(Archive& io, Bytes& block) {
    constexpr std::string_view name = "gameplay_options";
    const ByteView rest = io.rest();
    if (!io.reading()) {
        io.blob(name, block, block.size());
        io.align();
    } else if (isReadableWindowLayout(rest)) {
        io.group(name, [&] { readWindowLayout(io); });
        block.assign(rest.begin(), rest.end() - std::ssize(io.rest()));
    } else {
        // ACE hands back whatever any client saved. That must not cost the player the inventory that follows.
        std::size_t size = 0;
        while (size < rest.size() && !areItemLists(rest.subspan(size))) {
            ++size;
        }
        io.blob(name, block, size);
    }
}

void qualityFields(Flagged& flagged, Properties& qualities) {
    flagged.unlessEmpty(0x1, "ints", qualities.ints);
    flagged.unlessEmpty(0x2, "bools", qualities.bools);
    flagged.unlessEmpty(0x4, "floats", qualities.floats);
    flagged.unlessEmpty(0x8, "strings", qualities.strings);
}

void shortcutsField(Flagged& flagged, PlayerOptions& options) {
    flagged.unlessEmpty(0x001, "shortcuts", options.shortcuts);
}

void laterOptionFields(Flagged& flagged, PlayerOptions& options) {
    flagged.field(0x008, "wanted_components", options.wantedComponents);
    flagged.hex(0x020, "spellbook_filters", options.spellbookFilters);
    flagged.hex(0x040, "options2", options.moreSwitches);
    flagged.field(0x080, "timestamp_format", options.timestampFormat);
    if (Properties* const qualities = flagged.take(0x100, options.qualities)) {
        flagged.io().group("qualities", [&] { Flagged::withFlags(flagged.io(), "flags", qualityFields, *qualities); });
    }
    if (flagged.has(0x200, !options.windowLayout.empty())) {
        windowLayoutField(flagged.io(), options.windowLayout);
    }
}

struct SpellBarCount {
    std::uint32_t flag;
    std::size_t bars;
};

/// With none of these flags there is one bar.
constexpr std::array<SpellBarCount, 3> spellBarCounts{{{0x004, 5}, {0x010, 7}, {0x400, 8}}};

} // namespace

void layout(Archive& io, SpellLayer& spell) {
    io.field("spell", spell.spell);
    io.field("layer", spell.layer);
}

void layout(Archive& io, Shortcut& shortcut) {
    io.field("index", shortcut.index);
    io.field("guid", shortcut.object);
    layout(io, shortcut.spell);
}

void layout(Archive& io, PlayerOptions& options) {
    std::uint32_t flags = Flagged::flagsFor(shortcutsField, options) | Flagged::flagsFor(laterOptionFields, options);
    for (const SpellBarCount& count : spellBarCounts) {
        flags |= options.spellBars.size() == count.bars ? count.flag : 0;
    }
    io.hex("option_flags", flags);
    io.hex("options1", options.switches);
    Flagged::transfer(io, flags, shortcutsField, options);

    std::size_t bars = 1;
    for (const SpellBarCount& count : spellBarCounts) {
        bars = (flags & count.flag) != 0 ? count.bars : bars;
    }
    io.items("spell_bars", options.spellBars, bars, [&](auto& bar) { wireField(io, {}, bar); });
    Flagged::transfer(io, flags, laterOptionFields, options);
}

} // namespace ps::net
