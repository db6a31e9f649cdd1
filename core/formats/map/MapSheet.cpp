#include "core/formats/map/MapSheet.h"

#include "core/base/Error.h"
#include "core/base/Files.h"
#include "core/base/Location.h"
#include "core/content/DungeonNames.h"
#include "core/formats/map/LevelPicture.h"
#include "core/formats/map/Margins.h"
#include "core/world/LandblockBuilder.h"

#include <algorithm>
#include <cmath>

namespace ps::formats {
namespace {

constexpr float cardGap = 14;
constexpr float narrowestSheet = 760;
constexpr float longestSheetSide = 16000;
constexpr float mostSheetPixels = 64e6F;

/// Cards in rows, each row stretched to the whole width.
struct Arrangement {
    std::vector<Rect> frames;
    Vec2 size{0};

    bool fits() const { return std::max(size.x, size.y) <= longestSheetSide && size.x * size.y <= mostSheetPixels; }
};

Arrangement inRows(std::span<const Vec2> sizes, float width) {
    Arrangement rows{.size = {width, -cardGap}};
    while (!sizes.empty()) {
        std::size_t count = 1;
        Vec2 row = sizes.front();
        for (; count < sizes.size() && row.x + cardGap + sizes[count].x <= width; ++count) {
            row = {row.x + cardGap + sizes[count].x, std::max(row.y, sizes[count].y)};
        }
        Vec2 corner(0, rows.size.y + cardGap);
        for (const Vec2& size : sizes.first(count)) {
            const Vec2 stretched(size.x + (width - row.x) / static_cast<float>(count), row.y);
            rows.frames.push_back({glm::round(corner), glm::round(corner + stretched)});
            corner.x += stretched.x + cardGap;
        }
        rows.size.y += cardGap + row.y;
        sizes = sizes.subspan(count);
    }
    return rows;
}

/// The rows that waste least room and come nearest to the shape of a screen.
Arrangement arrange(std::span<const Box> extents, float scale) {
    const Vec2 padding(130, 100); // for the heading and for labels
    std::vector<Vec2> sizes;
    float widest = narrowestSheet;
    for (const Box& extent : extents) {
        sizes.push_back(glm::max(glm::ceil(Vec2(extent.size()) * scale) + padding, Vec2(300, 180)));
        widest = std::max(widest, sizes.back().x);
    }
    const auto cost = [](const Arrangement& rows) {
        return rows.size.x * rows.size.y * (1 + 0.4F * std::abs(std::log(rows.size.x / rows.size.y / 1.3F)));
    };
    Arrangement best = inRows(sizes, widest);
    for (int step = 1; step < 150; ++step) {
        const Arrangement rows = inRows(sizes, std::ceil(widest * (1 + 0.02F * static_cast<float>(step))));
        best = cost(rows) < cost(best) ? rows : best;
    }
    return best;
}

/// About what fills a large screen, but enough for a door to show, and no more than a small house needs.
float suitableScale(std::span<const Box> extents) {
    float area = 1;
    std::ranges::for_each(extents, [&area](const Box& extent) { area += extent.size().x * extent.size().y; });
    float scale = std::clamp(std::round(std::sqrt(1.3e6F / area)), 5.0F, 16.0F);
    while (!arrange(extents, scale).fits() && scale > 1e-4F) {
        scale /= 2;
    }
    return scale;
}

/// With its markers, the stairs that lead to it and, on the ground, its buildings.
Box extentOfLevel(const world::LandblockSnapshot& block, const Survey& survey, std::size_t level,
                  std::span<const Marker> markers) {
    Box extent = survey.levels[level].bounds;
    for (const Marker& marker : markers) {
        extent.extend(marker.level == level ? Box{Vec3(marker.at, 0), Vec3(marker.at, 0)} : Box());
    }
    for (const Flight& flight : survey.flights) {
        for (const std::size_t piece : flight.pieces) {
            extent.extend(std::ranges::count(flight.levels, level) > 0 ? survey.pieces[piece].bounds() : Box());
        }
    }
    for (const world::Building& building : block.buildings) {
        extent.extend(survey.levels[level].ground ? building.bounds : Box());
    }
    return extent;
}

std::vector<std::size_t> chosenLevels(const Survey& survey, LandblockId landblock, std::optional<int> only) {
    if (only && (*only < 1 || *only > std::ssize(survey.levels))) {
        throw Error("no level {}: landblock {} has {}", *only, landblock, counted(std::ssize(survey.levels), "level"));
    }
    std::vector<std::size_t> levels;
    for (int i = 0; i < std::ssize(survey.levels); ++i) {
        if (only.value_or(i + 1) == i + 1) {
            levels.push_back(static_cast<std::size_t>(i));
        }
    }
    return levels;
}

SheetHeading headingOfSheet(const world::LandblockSnapshot& block, const Survey& survey, const MapOptions& options) {
    std::string name = options.title;
    if (name.empty() && options.content != nullptr && !survey.groundLevel()) { // a town is not one portal's place
        const auto names = content::dungeonNames(*options.content);
        name = names.contains(block.id) ? names.at(block.id).name : "";
    }
    name = shortLine(name, 80);
    const std::string id = fmt::format("Landblock {:04X}", block.id.key());
    std::string facts = name.empty() ? "" : id + "  ·  ";
    if (survey.groundLevel()) {
        const Vec3 middle(landblockSide / 2);
        facts += fmt::format("{}  ·  {}  ·  ", mapCoordinates({landCellAt(block.id, middle), {middle}}).value_or(""),
                             counted(std::ssize(block.buildings), "building"));
    }
    facts += counted(std::ssize(survey.levels), "level") + "  ·  " + counted(std::ssize(block.cells), "cell");
    return {name.empty() ? id : name, shortLine(facts, 200)};
}

void noteOmission(MapSheet& sheet, long long count, std::string_view noun, std::string_view reason) {
    if (count > 0) {
        sheet.omissions.push_back(fmt::format("Left out: {} {}", counted(count, noun), reason));
    }
}

} // namespace

MapSheet mapSheetOf(const world::Assets& assets, LandblockId landblock, const MapOptions& options) {
    const world::SnapshotPtr block = world::LandblockBuilder(assets, landblock).publish();
    const Survey survey = surveyOf(*block);
    if (survey.levels.empty()) {
        throw Error("nothing to map in landblock {}: {}", landblock,
                    block->cells.empty() && block->declaredCells == 0
                        ? "it has no indoor cells"
                        : "none of its cells has a floor that can be read");
    }
    ContentMarkers found =
        options.content != nullptr ? contentMarkersOf(*options.content, *block, survey) : ContentMarkers();
    std::ranges::move(linkMarkersOf(survey), std::back_inserter(found.markers));
    const std::vector<std::size_t> levels = chosenLevels(survey, landblock, options.level);
    std::erase_if(found.markers, [&](const Marker& marker) { return std::ranges::count(levels, marker.level) == 0; });

    std::vector<Box> extents(levels.size());
    std::ranges::transform(levels, extents.begin(),
                           [&](std::size_t level) { return extentOfLevel(*block, survey, level, found.markers); });
    const float scale = options.scale ? *options.scale : suitableScale(extents);
    MapSheet sheet{.levels = static_cast<int>(levels.size()), .scale = scale};
    const Arrangement rows = arrange(extents, sheet.scale);
    if (!rows.fits()) {
        throw Error(
            "at {} pixels a metre the map would be {:.0f} by {:.0f} pixels, which is too large. Choose a smaller "
            "scale, or one level",
            sheet.scale, rows.size.x, rows.size.y);
    }

    const Vec2 corner(sheetMargin, sheetHeadingHeight);
    std::vector<Layer> layers(1); // the paper, once its size is known
    std::set<Symbol> shown;
    int unlabelled = 0;
    for (std::size_t i = 0; i < levels.size(); ++i) {
        const Rect frame{rows.frames[i].min + corner, rows.frames[i].max + corner};
        const Vec2 middle = Vec2(extents[i].centre()) + Vec2(0, 10 / sheet.scale); // a little low, under its heading
        Card card{frame, middle, sheet.scale, {survey.levels[levels[i]].name, frame}};
        drawLevel(card, *block, survey, levels[i], found.markers);
        layers.push_back(std::move(card.layer));
        shown.merge(card.shown);
        unlabelled += card.unlabelled;
    }
    const auto unreadable =
        std::ranges::count_if(block->cells, [](const auto& cell) { return cell.shape->placeholder; });
    noteOmission(sheet, unreadable + std::max<long long>(0, block->declaredCells - std::ssize(block->cells)), "cell",
                 "that could not be read");
    noteOmission(sheet, found.misplaced, "marker", "not within any cell on this map");
    noteOmission(sheet, unlabelled, "label", "with no room at this scale");

    const SheetHeading heading = headingOfSheet(*block, survey, options);
    layers.push_back(headingLayer(heading, rows.size.x, sheet.scale));
    const float bottom = drawLegend(layers.emplace_back(Layer{"Legend"}), corner + Vec2(0, rows.size.y), rows.size.x,
                                    shown, found.markers, sheet.omissions);
    const Vec2 size(rows.size.x + 2 * sheetMargin, std::ceil(bottom) + sheetMargin);
    layers.front() = {"Paper", {}, {Shape{{Rect{Vec2(0), size}.corners()}, {ink::paper}}}};
    sheet.drawing = {heading.title, size, std::move(layers)};
    return sheet;
}

std::optional<MapFormat> mapFormatOf(const QString& path) {
    if (path.endsWith(".svg", Qt::CaseInsensitive)) {
        return MapFormat::Svg;
    }
    return path.endsWith(".png", Qt::CaseInsensitive) ? std::optional(MapFormat::Png) : std::nullopt;
}

void saveMap(const Drawing& drawing, const QString& path, MapFormat format) {
    writeFile(path, format == MapFormat::Svg ? svgOf(drawing) : pngOf(drawing));
}

} // namespace ps::formats
