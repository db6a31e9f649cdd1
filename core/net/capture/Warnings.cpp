#include "core/net/capture/Warnings.h"

#include "core/base/Format.h"

#include <algorithm>

namespace ps::net {
namespace {

using Warnings = std::vector<std::string>;

void warnOfFile(Warnings& warnings, const DatagramTotals& totals) {
    if (!totals.file.endedEarly.empty()) {
        warnings.push_back(fmt::format("The file is cut short or damaged after frame {} ({}).", totals.file.frames,
                                       totals.file.endedEarly));
    }
    if (!totals.unreadLinks.empty()) {
        long long frames = 0;
        for (const auto& [linkType, count] : totals.unreadLinks) {
            frames += static_cast<long long>(count);
        }
        warnings.push_back(fmt::format("Left out {} from a link of type {}{}; Ethernet, Linux cooked, loopback and raw "
                                       "IP can be read.",
                                       counted(frames, "frame"), linkTypeName(totals.unreadLinks.begin()->first),
                                       totals.unreadLinks.size() > 1 ? " and others" : ""));
    }
    if (totals.partial != 0) {
        warnings.push_back(fmt::format("Left out {} of which only a part was recorded.",
                                       counted(static_cast<long long>(totals.partial), "datagram")));
    }
}

void warnOfDirections(Warnings& warnings, const std::vector<CapturedSession>& sessions) {
    const auto advice = [](const CapturedSession& session) {
        // The port that was seen may be the second of its pair. The retail servers used seven pairs.
        const int first = session.server.port & ~1;
        return fmt::format("A server uses two ports, so capture with a filter such as `udp portrange {}-{}`.", first,
                           std::min(first + 13, 0xFFFF));
    };
    const auto noServer = std::ranges::find(sessions, false, &CapturedSession::hasServerSide);
    if (noServer != sessions.end()) {
        warnings.push_back(fmt::format("The server's side of the traffic with {} is missing: it was not captured, or "
                                       "it never came. {}",
                                       noServer->client, advice(*noServer)));
    }
    const auto noClient = std::ranges::find(sessions, false, &CapturedSession::hasClientSide);
    if (noClient != sessions.end()) {
        warnings.push_back(fmt::format("The client's side of the traffic with {} is missing, so the capture cannot "
                                       "show what it did or acknowledged. {}",
                                       noClient->client, advice(*noClient)));
    }
}

void warnOfHoles(Warnings& warnings, const std::vector<CaptureHole>& holes, CaptureHole::Kind kind) {
    const auto first = std::ranges::find(holes, kind, &CaptureHole::kind);
    if (first == holes.end()) {
        return;
    }
    long long count = 0;
    for (const CaptureHole& hole : holes) {
        count += hole.kind == kind ? hole.count : 0;
    }
    const char* const sender = first->direction == Direction::ToClient ? "server" : "client";
    switch (kind) {
    case CaptureHole::Kind::Packets:
        warnings.push_back(fmt::format("The capture lacks {} that may have held messages; the first is the {}'s, "
                                       "before frame {}.",
                                       counted(count, "packet"), sender, first->frame));
        break;
    case CaptureHole::Kind::Messages:
        warnings.push_back(fmt::format("The capture lacks {}; the first is the {}'s number {}, before frame {}.",
                                       counted(count, "message"), sender, first->first, first->frame));
        break;
    case CaptureHole::Kind::Fragments:
        warnings.push_back(fmt::format("Left out {} for want of a fragment; the first is the {}'s, in frame {}.",
                                       counted(count, "message"), sender, first->frame));
        break;
    }
}

std::string roughLength(Time length) {
    const long long seconds = std::chrono::round<std::chrono::seconds>(length).count();
    constexpr long long hour = 3600;
    constexpr long long day = 24 * hour;
    if (seconds >= 2 * day) {
        return counted((seconds + day / 2) / day, "day");
    }
    return seconds >= hour ? counted((seconds + hour / 2) / hour, "hour") : counted(seconds, "second");
}

void warnOfClock(Warnings& warnings, const std::vector<ClockJump>& jumps) {
    if (jumps.empty()) {
        return;
    }
    const ClockJump& first = jumps.front();
    const std::string others = ", and " + counted(std::ssize(jumps) - 1, "more time");
    warnings.push_back(fmt::format("The time stamps jump {} {} at frame {}{}. Times are given without the jumps.",
                                   roughLength(std::chrono::abs(first.by)), first.by < Time{} ? "back" : "forward",
                                   first.frame, jumps.size() > 1 ? others : ""));
}

} // namespace

std::vector<std::string> warningsAbout(const Capture& capture, const DatagramTotals& totals) {
    Warnings warnings;
    warnOfFile(warnings, totals);
    warnOfDirections(warnings, capture.sessions);
    if (!capture.damagedFrames.empty()) {
        warnings.push_back(fmt::format("Left out {}; the first is frame {}.",
                                       counted(std::ssize(capture.damagedFrames), "damaged packet"),
                                       capture.damagedFrames.front()));
    }
    using enum CaptureHole::Kind;
    for (const CaptureHole::Kind kind : {Fragments, Messages, Packets}) {
        warnOfHoles(warnings, capture.holes, kind);
    }
    warnOfClock(warnings, capture.clockJumps);
    return warnings;
}

} // namespace ps::net
