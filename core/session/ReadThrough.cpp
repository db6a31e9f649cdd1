#include "core/session/ReadThrough.h"

#include "core/session/Session.h"

namespace ps::session {

ReadThrough readThrough(std::shared_ptr<const world::Assets> assets, std::unique_ptr<Source> source,
                        const std::function<bool()>& cancelled) {
    Session session(std::move(assets), std::move(source), {.viewDistance = {1, 1}, .historyLimit = 0});
    ReadThrough result{.name = session.source().name()};
    QObject::connect(&session, &Session::applied, [&](const Entry& entry) {
        result.itinerary.add(entry, session.present());
        for (const client::Effect& effect : entry.effects) {
            if (const auto* const found = std::get_if<client::effect::Found>(&effect)) {
                result.findings.push_back(found->finding);
            }
        }
    });
    session.pause(); // only the reading ahead is wanted
    session.runUntil([&] { return session.fullyRead() || (cancelled && cancelled()); }, std::chrono::years(100));
    result.warnings = session.source().warnings();
    result.positions = session.present().slice<client::PositionTally>();
    std::ranges::sort(result.findings, {},
                      [](const client::Finding& finding) { return std::pair(finding.at.event, finding.kind); });
    return result;
}

} // namespace ps::session
