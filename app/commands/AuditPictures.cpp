#include "app/commands/AuditPictures.h"

#include "app/Display.h"
#include "app/cli/Invocation.h"
#include "app/cli/Report.h"
#include "core/base/Error.h"
#include "views/panels/findings/ReportPictures.h"
#include "views/render/Offscreen.h"

namespace ps::app {

bool wantsAuditPictures(const Invocation& invocation) {
    return invocation.has("--html") && !invocation.has("--no-pictures");
}

audit::FindingPictures auditPictures(const world::Assets& assets, const audit::AuditResult& result) {
    if (!hasDisplay() || audit::findingsToPicture(result).empty()) {
        return {};
    }
    try {
        // The renderer ends here, before the assets, so it need not own them.
        render::Offscreen offscreen(std::shared_ptr<const world::Assets>(std::shared_ptr<void>(), &assets));
        return panels::reportPictures(offscreen, assets, result);
    } catch (const Error& error) {
        printNotice(fmt::format("The report has no pictures: {}", error.what()));
        return {};
    }
}

} // namespace ps::app
