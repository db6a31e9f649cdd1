#include "core/client/check/Findings.h"

#include "core/client/Features.h"

namespace ps::client {
namespace {

/// The latest hole in what each side sent.
struct Holes {
    static constexpr bool outlivesLogOff = true;

    EventNumber fromClient = -1;
    EventNumber fromServer = -1;
};

std::string describe(const Holes& holes) {
    return fmt::format("holes at {} and {}", holes.fromClient, holes.fromServer);
}

void checkStream(Step& step) {
    if (const auto* const hole = step.event.as<event::Hole>()) {
        Holes& holes = step.state.edit<Holes>();
        (hole->direction == net::Direction::ToServer ? holes.fromClient : holes.fromServer) = step.event.number;
        addFinding(step, {.kind = Finding::Kind::MessageMissing,
                          .side = Finding::Side::Network,
                          .severity = Finding::Severity::Warning,
                          .at = {step.event.number, step.event.applied, hole->frame},
                          .teleport = step.state.inPortalSpace() ? step.state.teleport->number : 0,
                          .message = describe(step.event) + ". The loss may be the network's, or only the capture's."});
    }
    const auto* const received = step.event.as<event::Message>();
    if (received != nullptr && step.observing() && received->message.known() && !received->message.problem().empty()) {
        const net::Message& message = received->message;
        addFinding(step, {.kind = Finding::Kind::MalformedMessage,
                          .side = message.direction() == net::Direction::ToServer ? Finding::Side::Client
                                                                                  : Finding::Side::Server,
                          .severity = Finding::Severity::Warning,
                          .at = momentOf(step),
                          .message = fmt::format("{} does not fit the layout that we know: {}.", message.name(),
                                                 message.problem())});
    }
}

} // namespace

void addChecks(Features& features) {
    features.afterEachEvent.push_back(checkStream);
    addTeleportChecks(features);
    addReportChecks(features);
    addAnswerChecks(features);
}

void addFinding(Step& step, Finding finding) {
    if (finding.restsOnData() && !step.state.login.dataDifference.empty()) {
        finding.severity = Finding::Severity::Warning;
        finding.message += " The open data may be to blame. " + step.state.login.dataDifference;
    }
    Findings& findings = step.state.edit<Findings>();
    if (findings.all.size() < Findings::mostKept) {
        findings.all.push_back(finding);
    } else {
        ++findings.beyondKept;
    }
    step.effects.emplace_back(effect::Found{std::move(finding)});
}

Moment momentOf(const Step& step) {
    const auto* const received = step.event.as<event::Message>();
    return {step.event.number, step.event.applied, received != nullptr ? received->frame : 0};
}

bool lostSince(const Step& step, Finding::Side sender, EventNumber event) {
    const Holes& holes = step.state.slice<Holes>();
    if (sender == Finding::Side::Server) {
        return holes.fromServer >= event;
    }
    return holes.fromClient >= event || step.state.login.plan.role == Role::OneWayObserver;
}

std::string describe(const Findings& findings) {
    std::string text = fmt::format("{} findings\n", std::ssize(findings.all) + findings.beyondKept);
    for (const Finding& finding : findings.all) {
        text += fmt::format("  {} at event {}: {}\n", finding.kind, finding.at.event, finding.message);
    }
    return text;
}

std::string_view toString(Finding::Kind kind) {
    constexpr std::array names{"no-destination", "bad-destination",  "never-unhidden",
                               "no-answer",      "not-acknowledged", "position-outside-cell",
                               "stale-sequence", "message-missing",  "malformed-message"};
    return names.at(static_cast<std::size_t>(kind));
}

std::string_view toString(Finding::Side side) {
    constexpr std::array names{"client", "server", "network"};
    return names.at(static_cast<std::size_t>(side));
}

std::string_view toString(Finding::Severity severity) {
    return severity == Finding::Severity::Error ? "error" : "warning";
}

} // namespace ps::client
