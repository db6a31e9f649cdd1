#include "core/demo/sounds/Noises.h"

#include <array>
#include <iterator>

namespace ps::demo::sounds {

Signal thud(double seconds, double pitch) {
    return tone(seconds, Curve{1.5, 1, 0.85, 0.8, 0.75} * pitch, {1, 0.25})
        .strike(0.004)
        .add(puff(seconds * 0.6, 3 * pitch).lowPass(8 * pitch), 0.5);
}

Signal puff(double seconds, const Curve& pitch, double sharpness, double attack) {
    return band(seconds, pitch, sharpness).lowPass(pitch * 2.5).strike(attack);
}

Signal swish(double seconds, const Curve& pitch, double sharpness) {
    return band(seconds, pitch, sharpness).lowPass(pitch * 2).shape({0, 0.35, 1, 0.4, 0.1, 0});
}

Signal knock(double seconds, double pitch) {
    constexpr std::array<Mode, 5> wood{
        {{1, 1, 1}, {1.58, 0.7, 0.7}, {2.42, 0.5, 0.5}, {3.9, 0.3, 0.3}, {5.7, 0.15, 0.2}}};
    return ring(seconds, pitch, wood);
}

Signal clink(double seconds, double pitch) {
    constexpr std::array<Mode, 4> metal{{{1, 1, 1}, {1.47, 0.5, 0.8}, {2.09, 0.3, 0.6}, {2.56, 0.12, 0.4}}};
    return ring(seconds, pitch, metal);
}

Signal chime(double seconds, double pitch) {
    constexpr std::array<Mode, 4> bar{{{1, 1, 1}, {1.004, 0.3, 1}, {2, 0.25, 0.5}, {4.02, 0.07, 0.2}}};
    return ring(seconds, pitch, bar).fade(0.004, 0);
}

Signal bubble(double seconds, double pitch) {
    return tone(seconds, {pitch, 1.5 * pitch}).strike(0.0015);
}

Signal creak(double seconds, const Curve& slips, double pitch) {
    Signal result(seconds);
    Luck luck(static_cast<int>(pitch));
    const Signal slip = knock(0.045, pitch);
    double time = 0;
    while (time < seconds) {
        result.add(slip, luck.between(0.6, 1), time);
        time += luck.between(0.95, 1.05) / slips.at(time / seconds);
    }
    return result.level().shape({0, 0.8, 1, 0.6, 0.9, 0});
}

Signal patter(double seconds, const Patter& design) {
    Signal result(seconds);
    Luck luck(design.count + static_cast<int>(design.lowest));
    for (int i = 0; i < design.count; ++i) {
        const double start = (i + luck.between(0, 3)) / (design.count + 2) * seconds;
        const double strength = luck.between(0.35, 1);
        const double height = luck.between(0, 1);
        const double pitch = design.lowest + (design.highest - design.lowest) * height * height;
        result.add(design.grain(design.length, pitch), strength * strength * strength, start);
    }
    return result;
}

Signal arpeggio(double pitch, std::initializer_list<double> ratios, double step, double ringing) {
    Signal result;
    double start = 0;
    for (const double ratio : ratios) {
        result.add(chime(ringing, pitch * ratio), 1, start);
        start += step;
    }
    return result;
}

Signal drone(double seconds, const Curve& pitch, std::initializer_list<double> ratios) {
    Signal result;
    for (const double ratio : ratios) {
        result.add(band(seconds, pitch * ratio, 40 * ratio), 1 / ratio);
    }
    return result.lowPass(pitch * (1.5 * *std::prev(ratios.end()))).level();
}

} // namespace ps::demo::sounds
