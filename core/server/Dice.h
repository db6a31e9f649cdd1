#pragma once

#include <cmath>
#include <random>

namespace ps::server {

/// Seeded, so that every run is the same.
class Dice {
public:
    int roll(int least, int most) {
        return most < least ? least : least + static_cast<int>(m_random() % (most - least + 1));
    }

    /// True with that probability.
    bool chance(double probability) { return roll(0, 9999) < probability * 10000; }

private:
    std::minstd_rand m_random;
};

/// The game's curve: even at equal skill, and surer with each point above.
inline double skillChance(int skill, int difficulty, double steepness = 0.03) {
    return 1 / (1 + std::exp(steepness * (difficulty - skill)));
}

} // namespace ps::server
