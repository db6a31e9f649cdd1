#include "core/formats/map/Margins.h"

#include "core/base/Format.h"

#include <algorithm>
#include <cmath>

namespace ps::formats {
namespace {

constexpr float legendLine = 24;

void drawNorth(Layer& layer, const Vec2& at) {
    const Vec2 tip = at - Vec2(0, 16);
    const Vec2 notch = at + Vec2(0, 9);
    layer.add({{tip, notch, at + Vec2(-9, 16)}}, {ink::dark, ink::dark});
    layer.add({{tip, notch, at + Vec2(9, 16)}}, {ink::paper, ink::dark});
    layer.items.emplace_back(Text{"N", tip - Vec2(0, 11), 14, ink::dark, true, true});
}

/// A round length of at most 200 pixels, in five parts.
void drawScaleBar(Layer& layer, const Vec2& end, float scale) {
    const float power = std::pow(10.0F, std::floor(std::log10(200 / scale)));
    float metres = power;
    for (const float multiple : {2.0F, 5.0F}) {
        metres = multiple * power * scale <= 200 ? multiple * power : metres;
    }
    const float part = metres * scale / 5;
    const Vec2 start = end - Vec2(5 * part, 0);
    for (int i = 0; i < 5; ++i) {
        const Vec2 corner = start + Vec2(static_cast<float>(i) * part, 0);
        layer.add({Rect{corner, corner + Vec2(part, 6)}.corners()}, {i % 2 == 0 ? ink::dark : ink::paper, ink::dark});
    }
    layer.items.emplace_back(Text{"0", start - Vec2(0, 11), 12, ink::dark, false, true});
    layer.items.emplace_back(Text{fmt::format("{:.0f} m", metres), end - Vec2(0, 11), 12, ink::dark, false, true});
}

struct LegendEntry {
    Symbol symbol;
    std::string tag;
    std::string words;
};

/// In columns, each read downward. Returns their height.
float drawLegendColumns(Layer& layer, const Vec2& corner, float width, std::span<const LegendEntry> entries) {
    float column = 0;
    for (const LegendEntry& entry : entries) {
        column = std::max(column, Text{.words = entry.words, .size = 13}.width() + 56);
    }
    const auto columns = static_cast<std::size_t>(std::max(1.0F, width / std::max(column, 1.0F)));
    const std::size_t rows = (entries.size() + columns - 1) / columns;
    for (std::size_t i = 0; i < entries.size(); ++i) {
        const Vec2 at = corner + Vec2(i / rows, i % rows) * Vec2(column, legendLine) + Vec2(13, 26);
        drawSymbol(layer, entries[i].symbol, at, entries[i].tag);
        layer.items.emplace_back(Text{entries[i].words, at + Vec2(20, 0), 13, ink::dark});
    }
    return rows > 0 ? static_cast<float>(rows) * legendLine + 14 : 0;
}

} // namespace

Layer headingLayer(const SheetHeading& heading, float width, float scale) {
    Layer layer{"Title"};
    Text title{heading.title, {sheetMargin, 44}, 30, ink::dark, true};
    title.size = std::floor(title.size * std::min(1.0F, (width - 60) / title.width()));
    title.at.y -= title.width() > width - 290 ? 4.0F : 0.0F; // clear of the scale bar's figures
    layer.items.emplace_back(title);
    layer.items.emplace_back(Text{heading.facts, {sheetMargin, 76}, 14, ink::faint});
    drawScaleBar(layer, {sheetMargin + width - 64.5F, 75.5F}, scale);
    drawNorth(layer, {sheetMargin + width - 12, 66});
    return layer;
}

float drawLegend(Layer& layer, const Vec2& corner, float width, const std::set<Symbol>& shown,
                 std::span<const Marker> markers, std::span<const std::string> notes) {
    std::vector<LegendEntry> symbols;
    for (const Symbol symbol : shown) {
        const auto first = std::ranges::find(markers, symbol, &Marker::symbol);
        const bool lettered = first != markers.end() && !first->isNumbered();
        symbols.push_back({symbol, lettered ? first->tag : "", std::string(meaningOf(symbol))});
    }
    std::map<int, std::pair<const Marker*, int>> kinds;
    for (const Marker& marker : markers) {
        if (marker.isNumbered()) {
            ++kinds.try_emplace(std::stoi(marker.tag), &marker, 0).first->second.second;
        }
    }
    std::vector<LegendEntry> numbered;
    for (const auto& [number, kind] : kinds) {
        const auto& [marker, count] = kind;
        numbered.push_back(
            {marker->symbol, marker->tag, marker->name + (count > 1 ? fmt::format(" × {}", count) : "")});
    }
    Vec2 at = corner;
    at.y += drawLegendColumns(layer, at, width, symbols);
    if (!numbered.empty()) {
        layer.add({{at + Vec2(0, 6.5F), at + Vec2(width, 6.5F)}}, {.stroke = ink::grid});
    }
    at.y += drawLegendColumns(layer, at, width, numbered);
    for (const std::string& note : notes) {
        at.y += 20;
        layer.items.emplace_back(Text{note, at, 12, ink::faint});
    }
    return at.y;
}

} // namespace ps::formats
