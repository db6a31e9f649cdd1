#include "core/formats/map/LevelPicture.h"

#include "core/base/Format.h"
#include "core/formats/map/Outdoors.h"
#include "core/formats/map/Placer.h"

#include <algorithm>
#include <cmath>

namespace ps::formats {
namespace {

/// Lines that continue each other become one path, without the points along a straight stretch.
std::vector<Path> chained(const std::vector<PlanLine>& lines) {
    const auto keyOf = [](const Vec2& point) {
        return std::pair(std::lround(point.x * 37), std::lround(point.y * 37));
    };
    std::multimap<std::pair<long, long>, PlanLine> left;
    std::ranges::for_each(lines, [&](const PlanLine& line) { left.emplace(keyOf(line.from), line); });
    std::set<std::pair<long, long>> ends;
    std::ranges::for_each(lines, [&](const PlanLine& line) { ends.insert(keyOf(line.to)); });
    std::vector<PlanLine> starts = lines; // those that continue no other first, so that only rings begin midway
    std::ranges::stable_partition(starts, [&](const PlanLine& line) { return !ends.contains(keyOf(line.from)); });
    std::vector<Path> paths;
    for (const PlanLine& start : starts) {
        if (!left.contains(keyOf(start.from))) {
            continue;
        }
        Path& path = paths.emplace_back(Path{start.from});
        for (auto next = left.lower_bound(keyOf(start.from)); next != left.end();
             next = left.find(keyOf(path.back()))) {
            const Vec2 to = next->second.to;
            left.erase(next);
            if (path.size() > 1 && glm::dot(glm::normalize(path.back() - path[path.size() - 2]),
                                            glm::normalize(to - path.back())) > 0.99999F) {
                path.pop_back();
            }
            path.push_back(to);
        }
    }
    return paths;
}

class LevelPainter {
public:
    LevelPainter(Card& card, const Survey& survey, std::size_t level)
        : m_card(card), m_survey(survey), m_level(level), m_placer({card.frame.min + 4.0F, card.frame.max - 4.0F}) {}

    void drawGrid() {
        const float step = m_card.scale < 2 ? 100 : 10;
        const Vec2 reach = m_card.frame.size() / m_card.scale / 2.0F + step;
        const Vec2 first =
            glm::floor((m_card.middle - reach) / step) * step + 5.0F; // dungeons' cells meet at the fives
        std::vector<Path> lines;
        for (int i = 0; i < static_cast<int>(std::max(reach.x, reach.y) * 2 / step) + 2; ++i) {
            const Vec2 at = first + static_cast<float>(i) * step;
            lines.push_back({{at.x, m_card.middle.y - reach.y}, {at.x, m_card.middle.y + reach.y}});
            lines.push_back({{m_card.middle.x - reach.x, at.y}, {m_card.middle.x + reach.x, at.y}});
        }
        m_card.draw(std::move(lines), {.stroke = ink::grid});
    }

    void drawInterior(const world::LandblockSnapshot& block) {
        const std::vector<Path> walls = rims(FloorEdge::Kind::Wall);
        const float wallWidth = std::clamp(m_card.scale * 0.25F, 1.7F, 2.6F);
        if (!m_survey.levels[m_level].ground) {
            m_card.draw(walls, {.stroke = ink::shade, .width = wallWidth * 4});
        }
        std::ranges::for_each(walls, [this](const Path& wall) { avoid(wall); });
        drawFlights(false);
        std::vector<Path> floors;
        for (const FloorPiece& piece : m_survey.pieces) {
            if (piece.walkable && m_survey.levelOf(piece) == m_level) {
                floors.push_back(piece.outline);
                avoid(piece, 0.5F);
            }
        }
        m_card.draw(std::move(floors), {ink::floor, ink::floor, 0.6F}); // the stroke closes the seams
        drawObjects(block);
        drawFlights(true);
        m_card.draw(rims(FloorEdge::Kind::Step), {.stroke = ink::tread, .width = 0.7F}, Symbol::Step);
        drawLedgesAndExits();
        m_card.draw(walls, {.stroke = ink::dark, .width = wallWidth});
    }

    void drawHeading() {
        const MapLevel& level = m_survey.levels[m_level];
        const long height = std::lround(level.height);
        const Text name{level.name, m_card.frame.min + Vec2(16, 22), 17, ink::dark, true, false, ink::rock};
        std::string words = fmt::format("{}{} m", height < 0 ? "−" : "", std::abs(height));
        if (m_survey.groundLevel()) {
            words = level.ground
                        ? ""
                        : fmt::format("{} m {} the entrance", std::abs(height), height < 0 ? "below" : "above");
        }
        for (const Text& text : {name, Text{words, name.at + Vec2(name.width() + 8, 1.5F), 13, ink::faint}}) {
            if (!text.words.empty()) {
                m_card.layer.items.emplace_back(text);
                m_placer.take(text.bounds());
            }
        }
    }

    /// Doors stay where they are, other symbols make way for each other, and labels take the room that is left.
    void drawMarkers(std::span<const Marker> all) {
        std::vector<Marker> markers;
        std::ranges::copy_if(all, std::back_inserter(markers),
                             [&](const Marker& each) { return each.level == m_level; });
        std::ranges::stable_sort(markers, {}, [](const Marker& each) { return std::pair(!isDoor(each), each.symbol); });
        for (Marker& marker : markers) {
            marker.at = spotOf(marker);
        }
        for (const Marker& marker : markers) {
            if (!marker.name.empty() && !marker.isNumbered()) {
                drawLabel(marker);
            }
        }
        for (const Marker& marker : markers) {
            const Vec2 along = Vec2(marker.facing.y, marker.facing.x) * std::max(5.0F, m_card.scale);
            drawSymbol(m_card.layer, marker.symbol, marker.at, marker.tag, along);
            m_card.shown.insert(marker.symbol);
        }
    }

private:
    static bool isDoor(const Marker& marker) {
        return marker.symbol == Symbol::Door || marker.symbol == Symbol::LockedDoor;
    }

    Vec2 spotOf(const Marker& marker) {
        const Vec2 pixel = m_card.pixelOf(marker.at);
        if (isDoor(marker) || marker.symbol == Symbol::Unknown) {
            m_placer.take(Rect::around(pixel, Vec2(5)));
            return pixel;
        }
        const bool isLink = marker.symbol == Symbol::Way || marker.symbol == Symbol::Drop; // stands clear of its rim
        return m_placer.placeSymbol(pixel + marker.facing * Vec2(1, -1) * (isLink ? symbolRadius + 2 : 0),
                                    symbolRadius);
    }

    void drawLabel(const Marker& marker) {
        const bool bold = marker.tag.empty(); // beside a letter, the label is only a reminder
        Text name{marker.name, {}, 12, colourOf(marker.symbol), bold, true, ink::paper};
        Text note{marker.note, {}, 11, ink::dark, false, true, ink::paper};
        const Vec2 size(std::max(name.width(), note.width()), marker.note.empty() ? 15 : 28);
        const std::optional<Rect> room = m_placer.placeLabel(marker.at, size);
        if (!room) {
            m_card.unlabelled += marker.tag.empty() ? 1 : 0;
            return;
        }
        const Vec2 nearest = glm::clamp(marker.at, room->min, room->max);
        if (glm::distance(nearest, marker.at) > 14) {
            m_card.layer.add({{marker.at, nearest}}, {.stroke = name.colour, .width = 0.9F});
        }
        name.at = {room->centre().x, room->min.y + 7.5F};
        note.at = name.at + Vec2(0, 13.5F);
        m_card.layer.items.emplace_back(name);
        if (!note.words.empty()) {
            m_card.layer.items.emplace_back(note);
        }
    }

    void avoid(const FloorPiece& piece, float weight) {
        const Box box = piece.bounds();
        m_placer.avoid({m_card.pixelOf({box.min.x, box.max.y}), m_card.pixelOf({box.max.x, box.min.y})}, weight);
    }

    void avoid(const Path& wall) {
        for (std::size_t i = 1; i < wall.size(); ++i) {
            const Vec2 from = m_card.pixelOf(wall[i - 1]);
            const Vec2 to = m_card.pixelOf(wall[i]);
            const int steps = static_cast<int>(glm::distance(from, to) / 4) + 1;
            for (int step = 0; step <= steps; ++step) {
                const Vec2 point = glm::mix(from, to, static_cast<float>(step) / static_cast<float>(steps));
                m_placer.avoid({point, point}, 6);
            }
        }
    }

    std::vector<Path> rims(FloorEdge::Kind kind) const {
        std::vector<PlanLine> lines;
        for (const FloorEdge& edge : m_survey.edges) {
            if (edge.kind == kind && m_survey.levelOf(m_survey.pieces[edge.piece]) == m_level &&
                edge.line.from != edge.line.to) {
                lines.push_back(edge.line);
            }
        }
        return chained(lines);
    }

    void drawObjects(const world::LandblockSnapshot& block) {
        std::vector<Path> outlines;
        for (const world::Static& object : block.statics) {
            const auto owner = m_survey.levelOfCell.find(object.owner);
            if (owner != m_survey.levelOfCell.end() && owner->second == m_level) {
                addSolidOutlines(outlines, *object.model, object.frame, object.scale);
            }
        }
        m_card.draw(std::move(outlines), {ink::object}, Symbol::Object);
    }

    /// Those of this level, or else those that lead to it, which its floors may cover.
    void drawFlights(bool own) {
        for (const Flight& flight : m_survey.flights) {
            const auto isHere = [&](std::size_t piece) { return m_survey.levelOf(m_survey.pieces[piece]) == m_level; };
            if (std::ranges::count(flight.levels, m_level) > 0 && std::ranges::any_of(flight.pieces, isHere) == own) {
                drawFlight(flight);
            }
        }
    }

    void drawFlight(const Flight& flight) {
        const PlanLine& axis = flight.upward;
        const Vec2 uphill = glm::normalize(axis.to - axis.from);
        const float going = std::max(0.35F, 4 / m_card.scale);
        std::vector<Path> outlines;
        std::vector<Path> treads;
        for (const std::size_t index : flight.pieces) {
            const FloorPiece& piece = m_survey.pieces[index];
            outlines.push_back(piece.outline);
            avoid(piece, 6);
            const auto along = [&](const Vec2& point) { return glm::dot(point, uphill) / going; };
            const auto [foot, head] = std::ranges::minmax(piece.outline, {}, along);
            for (long i = std::lround(along(foot)); i <= std::lround(along(head)); ++i) {
                if (const auto tread = piece.section({Vec3(uphill, 0), -going * static_cast<float>(i)})) {
                    treads.push_back({tread->from, tread->to});
                }
            }
        }
        m_card.draw(outlines, {ink::stairs, ink::tread, 1.6F});
        m_card.draw(outlines, {ink::stairs, ink::stairs, 0.3F}, Symbol::Stairs);
        m_card.draw(std::move(treads), {.stroke = ink::tread, .width = 0.6F});
        drawArrow(m_card.layer, m_card.pixelOf(glm::mix(axis.from, axis.to, 0.15F)),
                  m_card.pixelOf(glm::mix(axis.from, axis.to, 0.85F)), ink::way);
    }

    void drawLedgesAndExits() {
        std::vector<Path> ledges;
        for (const Path& rim : rims(FloorEdge::Kind::Drop)) {
            for (std::size_t i = 1; i < rim.size(); ++i) {
                addLedge(ledges, m_card.pixelOf(rim[i - 1]), m_card.pixelOf(rim[i]));
            }
        }
        if (m_card.layer.add(std::move(ledges), {.stroke = ink::drop})) {
            m_card.shown.insert(Symbol::Ledge);
        }
        for (const Path& rim : rims(FloorEdge::Kind::Exit)) {
            const Vec2 along = m_card.pixelOf(rim.back()) - m_card.pixelOf(rim.front());
            if (glm::distance(rim.front(), rim.back()) > 0.3F) {
                drawSymbol(m_card.layer, Symbol::Exit, m_card.pixelOf((rim.front() + rim.back()) / 2.0F), {},
                           glm::normalize(along) * 5.0F);
                m_card.shown.insert(Symbol::Exit);
            }
        }
    }

    Card& m_card;
    const Survey& m_survey;
    std::size_t m_level;
    Placer m_placer;
};

} // namespace

void drawLevel(Card& card, const world::LandblockSnapshot& block, const Survey& survey, std::size_t level,
               std::span<const Marker> markers) {
    LevelPainter painter(card, survey, level);
    card.layer.add({card.frame.corners()}, {ink::rock});
    if (survey.levels[level].ground) {
        drawOutdoors(card, block);
    } else {
        painter.drawGrid();
    }
    painter.drawInterior(block);
    painter.drawHeading();
    painter.drawMarkers(markers);
}

} // namespace ps::formats
