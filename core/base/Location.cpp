#include "core/base/Location.h"

#include "core/base/Error.h"
#include "core/base/Numbers.h"
#include "core/base/QtText.h"
#include "core/base/SqlRow.h"

#include <QRegularExpression>

#include <cmath>
#include <vector>

namespace ps {
namespace {

constexpr double metresPerMapUnit = 240;
constexpr double mapUnitsToOrigin = 101.95;
constexpr float farthestCoordinate = 100'000; // metres; twice the world's width

QString withoutLeadIn(QString text) {
    static const QRegularExpression leadIn(R"(^.*(your location is:?|[@/]teleloc\b|\blocation:))",
                                           QRegularExpression::DotMatchesEverythingOption);
    return text.remove(leadIn);
}

QStringList plainWords(QString text) {
    static const QRegularExpression punctuation(R"([\[\](),;:=|"'`\x{FEFF}\x{00B0}])");
    return text.replace(punctuation, " ").simplified().split(' ', Qt::SkipEmptyParts);
}

/// The game's own text is never a row, so its id stays hex.
QStringList wordsOf(const QString& place, bool hadLeadIn) {
    static const QRegularExpression angle(R"(\b(heading|pitch)\b|$)");
    const qsizetype end = place.indexOf(angle);
    const std::optional<QStringList> columns = hadLeadIn ? std::nullopt : positionColumns(place.left(end));
    return plainWords(columns ? columns->join(' ') + ' ' + place.mid(end) : place);
}

float finiteNumber(const QString& word, std::string_view what) {
    bool valid = false;
    const float number = word.toFloat(&valid);
    if (!valid || !std::isfinite(number)) {
        throw Error("expected a number for {}, but found '{}'", what, plainText(word.toStdString()));
    }
    return number;
}

/// Removes `name NUMBER` from the words.
std::optional<float> takeAngle(QStringList& words, const char* name) {
    const qsizetype at = words.indexOf(name);
    if (at < 0) {
        return std::nullopt;
    }
    const float degrees = finiteNumber(words.value(at + 1), name);
    words.remove(at, 2);
    return degrees;
}

std::optional<Quat> takeFacing(QStringList& words) {
    const auto heading = takeAngle(words, "heading");
    const auto pitch = takeAngle(words, "pitch");
    if (std::abs(pitch.value_or(0)) > 90) {
        throw Error("pitch {} is beyond straight up or down: expected -90 to 90", *pitch);
    }
    return heading || pitch ? std::optional(facing(heading.value_or(0), pitch.value_or(0))) : std::nullopt;
}

std::optional<Location> fromMapCoordinates(const QString& text) {
    static const QRegularExpression pair(R"(^(\d+\.?\d*|\.\d+) ?([nsew]) ?(\d+\.?\d*|\.\d+) ?([nsew])$)");
    const auto match = pair.match(text);
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    const auto isLatitude = [&](int group) { return QStringLiteral("ns").contains(match.captured(group + 1)); };
    const auto metres = [&](int group) {
        const double sign = QStringLiteral("sw").contains(match.captured(group + 1)) ? -1 : 1;
        return (sign * match.captured(group).toDouble() + mapUnitsToOrigin) * metresPerMapUnit;
    };
    if (isLatitude(1) == isLatitude(3)) {
        throw Error("map coordinates need one of N or S and one of E or W, like 42.1N, 33.6E");
    }
    const double east = metres(isLatitude(1) ? 3 : 1);
    const double north = metres(isLatitude(1) ? 1 : 3);
    if (std::min(east, north) < 0 || std::max(east, north) >= LandblockId::perSide * double{landblockSide}) {
        throw Error("those map coordinates are off the map, which reaches about 102 each way");
    }
    const LandblockId block(static_cast<std::uint8_t>(east / landblockSide),
                            static_cast<std::uint8_t>(north / landblockSide));
    const Vec3 point(std::fmod(east, landblockSide), std::fmod(north, landblockSide), 0);
    return Location{Location::Kind::OnGround, {landCellAt(block, point), {point}}};
}

/// The id as hex text. One with more digits than hex can have is decimal wherever it stands.
std::string hexIdOf(const QString& word) {
    bool decimal = false;
    const std::uint32_t value = word.toUInt(&decimal);
    return decimal && word.size() > 8 ? hex32(value) : word.toStdString();
}

Location fromId(const QString& word) {
    const std::string id = hexIdOf(word);
    const LandblockId block = parseLandblockId(id);
    const std::uint16_t number = CellId(parseDataId(id).value).number();
    const bool namesOnlyBlock = id.size() - (id.starts_with("0x") ? 2 : 0) <= 4 || number == 0 || number >= 0xFFFE;
    if (namesOnlyBlock) {
        return {Location::Kind::InLandblock, {CellId(block, 0xFFFF)}};
    }
    return {Location::Kind::InCell, {parseCellId(id)}};
}

Quat quaternionFrom(const QStringList& words) {
    const Quat turn(finiteNumber(words[0], "the quaternion's W"), finiteNumber(words[1], "the quaternion's X"),
                    finiteNumber(words[2], "the quaternion's Y"), finiteNumber(words[3], "the quaternion's Z"));
    const float length = glm::length(turn);
    if (length < 1e-3F || !std::isfinite(length)) {
        throw Error("the quaternion has no usable length: expected W X Y Z, like 1 0 0 0");
    }
    return turn / length;
}

Location fromWords(const QStringList& words, bool hasFacing) {
    static const QRegularExpression id("^(0x)?[0-9a-f]+$");
    if (!id.match(words.value(0)).hasMatch()) {
        throw Error("expected 0x8C0401AD [12.3 -30.4 0.005], map coordinates like 42.1N, 33.6E, or a cell or "
                    "landblock id");
    }
    Location location = fromId(words[0]);
    const qsizetype numbers = words.size() - 1;
    if (numbers == 0) {
        return location;
    }
    if (numbers != 3 && (numbers != 7 || hasFacing)) {
        throw Error("expected X Y Z after the cell, then either W X Y Z or a heading, but found {}{}",
                    counted(numbers, "value"),
                    words.filter(".").isEmpty() && numbers > 3 ? ". A decimal comma among other commas counts as two"
                                                               : "");
    }
    Frame& frame = location.position.frame;
    frame.origin = {finiteNumber(words[1], "X"), finiteNumber(words[2], "Y"), finiteNumber(words[3], "Z")};
    if (glm::length(frame.origin) > farthestCoordinate) {
        throw Error("the point is over {} km from its landblock", farthestCoordinate / 1000);
    }
    if (numbers == 7) {
        frame.orientation = quaternionFrom(words.mid(4));
    }
    location.kind = location.kind == Location::Kind::InCell ? Location::Kind::Exact : Location::Kind::PointInLandblock;
    return location;
}

Location fromText(const QString& place, bool hadLeadIn) {
    QStringList words = wordsOf(place, hadLeadIn);
    const auto turn = takeFacing(words);
    const auto onMap = fromMapCoordinates(words.join(' '));
    Location location = onMap ? *onMap : fromWords(words, turn.has_value());
    if (turn) {
        location.position.frame.orientation = *turn;
    }
    return location;
}

/// Servers and spreadsheets in much of the world write them. They are read only where nothing else can be meant.
Location fromDecimalCommas(const QString& place, bool hadLeadIn, const QString& number) {
    static const QRegularExpression point(R"(\d\.\d)");
    static const QRegularExpression neverThousands(R"((?<!\d)(0,\d|\d+,(\d{1,2}|\d{4,})(?!\d)))");
    const std::string advice = "Write decimals with a point, and put a space between values";
    if (place.contains(point) || !place.contains(neverThousands)) {
        throw Error("the comma in '{}' may or may not be a decimal comma. {}", number, advice);
    }
    try {
        return fromText(withDecimalPoints(place), hadLeadIn);
    } catch (const Error& error) {
        throw Error("{}, taking '{}' to have a decimal comma. {}", error.what(), number, advice);
    }
}

std::string mapText(const Position& position, int places) {
    const auto part = [places](int block, float metres, char positive, char negative) {
        const double units = (block * double{landblockSide} + metres) / metresPerMapUnit - mapUnitsToOrigin;
        return fmt::format("{:.{}f}{}", std::abs(units), places, units < 0 ? negative : positive);
    };
    return part(position.landblock().y(), position.frame.origin.y, 'N', 'S') + ", " +
           part(position.landblock().x(), position.frame.origin.x, 'E', 'W');
}

} // namespace

Location parseLocation(std::string_view text) {
    try {
        const QString code = withoutSqlComments(qstr(text).toLower().replace(QChar(0x2212), '-'));
        const QString place = withoutLeadIn(code);
        const bool hadLeadIn = place != code;
        const std::optional<QString> comma = firstDecimalComma(place);
        return comma ? fromDecimalCommas(place, hadLeadIn, *comma) : fromText(place, hadLeadIn);
    } catch (const Error& error) {
        throw Error("'{}' is not a location: {}", plainText(qstr(text).trimmed().left(120).toStdString()),
                    error.what());
    }
}

std::string toString(const Location& location) {
    const Position& position = location.position;
    if (location.kind == Location::Kind::Exact || location.kind == Location::Kind::PointInLandblock) {
        return toString(position);
    }
    std::string text = location.kind == Location::Kind::OnGround ? mapText(position, 4) : toString(position.cell);
    if (position.frame.orientation != Frame().orientation) {
        text += fmt::format(" heading {:.5g} pitch {:.2f}", position.frame.heading(), position.frame.pitch());
    }
    return text;
}

std::optional<std::string> mapCoordinates(const Position& position) {
    return position.cell.isOutdoor() ? std::optional(mapText(position, 1)) : std::nullopt;
}

} // namespace ps
