#include "app/OpenContent.h"

#include "app/cli/Invocation.h"
#include "app/cli/Report.h"
#include "core/content/ContentLoader.h"

#include <QElapsedTimer>

namespace ps::app {

std::shared_ptr<const content::Content> openContent(const Invocation& invocation) {
    if (!invocation.has(contentOption.name)) {
        return nullptr;
    }
    constexpr qint64 noticeInterval = 2000; // milliseconds
    QElapsedTimer sinceNotice;
    sinceNotice.start();
    const auto progress = [&sinceNotice](int done, int files) {
        if (sinceNotice.hasExpired(noticeInterval)) {
            sinceNotice.restart();
            printNotice(fmt::format("Reading content: {} of {}", withThousands(done), counted(files, "file")));
        }
    };
    return std::make_shared<const content::Content>(
        content::loadContent(invocation.values(contentOption.name), {.progress = progress}));
}

} // namespace ps::app
