#pragma once

#include "core/client/Finding.h"

#include <vector>

namespace ps::client {

class Features;
struct Step;

/// What watching another client has turned up so far, in the order of finding. Each is an effect too.
struct Findings {
    static constexpr bool outlivesLogOff = true;
    static constexpr std::size_t mostKept = 1000;

    std::vector<Finding> all;
    int beyondKept = 0;
};

std::string describe(const Findings& findings);

/// How many of the client's reports could be held against the open data.
struct PositionTally {
    static constexpr bool outlivesLogOff = true;

    int reported = 0;
    int judged = 0;
};

std::string describe(const PositionTally& tally);

/// Judges both sides of an observed session. The rest are its parts.
void addChecks(Features& features);
void addTeleportChecks(Features& features);
void addReportChecks(Features& features);
void addAnswerChecks(Features& features);

void addFinding(Step& step, Finding finding);
Moment momentOf(const Step& step);

/// Whether something that this side sent is missing, from that event on. Its silence then proves nothing.
bool lostSince(const Step& step, Finding::Side sender, EventNumber event);

} // namespace ps::client
