#include "app/OpenContent.h"

#include "app/cli/Invocation.h"
#include "app/cli/ProgressNotices.h"
#include "core/content/ContentLoader.h"

namespace ps::app {

std::shared_ptr<const content::Content> openContent(const Invocation& invocation) {
    if (!invocation.has(contentOption.name)) {
        return nullptr;
    }
    ProgressNotices notices;
    const auto progress = [&notices](int done, int files) {
        notices.offer(fmt::format("Reading content: {} of {}", withThousands(done), counted(files, "file")));
    };
    return std::make_shared<const content::Content>(
        content::loadContent(invocation.values(contentOption.name), {.progress = progress}));
}

} // namespace ps::app
