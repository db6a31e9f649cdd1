#include "core/audit/ReleaseAudit.h"

#include "core/audit/content/ContentAudit.h"
#include "core/audit/routes/RouteAudit.h"
#include "core/base/QtText.h"
#include "core/content/Content.h"
#include "core/dat/GameData.h"
#include "core/world/Assets.h"

#include <QDir>

#include <fmt/ranges.h>

namespace ps::audit {
namespace {

std::string nameOfData(const dat::GameData& data) {
    return fmt::format("{} (portal {}, cell {})", QDir::toNativeSeparators(data.folder()),
                       data.iteration(dat::FileKind::Portal), data.iteration(dat::FileKind::Cell));
}

void describeScope(AuditResult& result, const world::Assets& assets, const AuditScope& scope) {
    result.dataName = nameOfData(assets.data());
    if (scope.content) {
        result.contentName = fmt::format("{} ({})", fmt::join(scope.content->roots, ", "),
                                         counted(std::ssize(scope.content->files), "file"));
    } else {
        result.notChecked.insert(result.notChecked.begin(), "a server's content");
    }
    if (scope.landblocks) {
        result.notChecked.insert(result.notChecked.begin(),
                                 scope.landblocks->empty() ? "the cells themselves" : "other landblocks");
    }
}

} // namespace

AuditResult auditRelease(const world::Assets& assets, const AuditScope& scope, const AuditOptions& options) {
    AuditResult result =
        auditLandblocks(assets, scope.landblocks ? *scope.landblocks : auditableLandblocks(assets), options);
    result.merge(auditDestinations(assets, scope.destinations, options));
    if (scope.content) {
        result.merge(auditContent(assets, *scope.content, scope.landblocks, options));
    }
    result.merge(auditRoutes(assets, scope, options));
    describeScope(result, assets, scope);
    return result;
}

} // namespace ps::audit
