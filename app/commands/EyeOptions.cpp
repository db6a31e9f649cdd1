#include "app/commands/EyeOptions.h"

#include "app/cli/Invocation.h"
#include "app/cli/Report.h"
#include "core/base/Error.h"
#include "core/world/Places.h"

namespace ps::app {

QSize screenSize(const Invocation& invocation, QSize fallback) {
    constexpr int largestSide = 16384;
    const std::optional<QString> text = invocation.value("--size");
    if (!text) {
        return fallback;
    }
    const QStringList sides = text->toLower().split('x');
    const QSize size(sides.value(0).toInt(), sides.value(1).toInt());
    if (sides.size() != 2 || size.isEmpty() || std::max(size.width(), size.height()) > largestSide) {
        throw Error("--size expects WIDTHxHEIGHT, like 640x480 and each at most {}, but found '{}'", largestSide,
                    plainText(text->toStdString()));
    }
    return size;
}

Position eyeAt(const world::World& world, const Location& location, PointIs point) {
    constexpr float eyeHeight = 1.6F;
    const Position position = world::resolveLocation(world, location);
    if (point == PointIs::Feet ||
        (location.kind != Location::Kind::Exact && location.kind != Location::Kind::PointInLandblock)) {
        Position raised = position;
        raised.frame.origin.z += eyeHeight;
        const auto found = world.locate(raised);
        if (found && found->cell.isIndoor() == position.cell.isIndoor()) {
            return *found;
        }
        if (point == PointIs::Feet) {
            printNotice(fmt::format("warning: the eye stays at the feet, since {} m above them lies outside {}",
                                    eyeHeight, position.cell));
        }
        return position;
    }
    if (const auto* const cell = world.cell(position.cell); cell != nullptr && !cell->contains(position.frame.origin)) {
        const auto found = world.locate(position);
        printNotice(fmt::format("warning: the eye is not inside {}{}", position.cell,
                                found ? fmt::format(", but in {}", found->cell) : ""));
    }
    return position;
}

} // namespace ps::app
