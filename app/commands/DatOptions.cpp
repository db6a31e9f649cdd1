#include "app/commands/DatOptions.h"

#include "app/cli/Invocation.h"
#include "core/base/Error.h"
#include "core/base/QtText.h"

#include <algorithm>

namespace ps::app {

std::vector<dat::FileKind> chosenDatFiles(const Invocation& invocation) {
    const std::optional<QString> name = invocation.value("--file");
    std::vector<dat::FileKind> kinds;
    std::ranges::copy_if(dat::allFileKinds, std::back_inserter(kinds), [&name](dat::FileKind kind) {
        return !name || name->compare(qstr(kind), Qt::CaseInsensitive) == 0;
    });
    if (kinds.empty()) {
        throw Error("--file takes portal, highres, cell or language, not '{}'", *name);
    }
    return kinds;
}

} // namespace ps::app
