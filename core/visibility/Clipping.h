#pragma once

#include <vector>

namespace ps::visibility {

/// Cuts a convex polygon down to where `side(point)`, a linear function, is not negative. False if nothing is left.
/// `scratch` only saves allocations.
template <class Point, class Side>
bool keepPositiveSide(std::vector<Point>& polygon, std::vector<Point>& scratch, const Side& side) {
    bool anyIn = false;
    bool anyOut = false;
    for (const Point& point : polygon) {
        const float distance = side(point);
        anyIn = anyIn || distance > 0;
        anyOut = anyOut || distance < 0;
    }
    if (!anyIn) {
        polygon.clear();
    }
    if (!anyIn || !anyOut) {
        return anyIn;
    }
    scratch.clear();
    Point from = polygon.back();
    float fromSide = side(from);
    for (const Point& to : polygon) {
        const float toSide = side(to);
        if ((fromSide > 0 && toSide < 0) || (fromSide < 0 && toSide > 0)) {
            scratch.push_back(from + (to - from) * (fromSide / (fromSide - toSide)));
        }
        if (toSide >= 0) {
            scratch.push_back(to);
        }
        from = to;
        fromSide = toSide;
    }
    polygon.swap(scratch);
    return true;
}

} // namespace ps::visibility
