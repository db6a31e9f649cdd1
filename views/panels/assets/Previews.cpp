#include "views/panels/assets/Previews.h"

#include "views/panels/assets/effects/EffectPreviews.h"
#include "views/panels/assets/images/ImagePreview.h"
#include "views/panels/assets/models/ModelPreviews.h"
#include "views/panels/assets/sounds/SoundPreviews.h"
#include "views/panels/assets/tables/TextPreview.h"
#include "views/panels/assets/uses/UsedBy.h"

namespace ps::panels {

std::vector<PreviewKind> previewKinds() {
    std::vector<PreviewKind> all;
    const auto add = [&all](const std::vector<PreviewKind>& kinds) {
        all.insert(all.end(), kinds.begin(), kinds.end());
    };
    // One line a folder.
    add(effectPreviews());
    add(soundPreviews());
    add(textPreviews());
    add(modelPreviews());
    add(imagePreviews()); // last, since its gallery serves types that have nothing better
    return all;
}

std::vector<RecordTab> recordTabs() {
    return {{"Used by", [](workbench::Workbench& bench) { return new UsedBy(bench); }}};
}

QStringList recordActions() {
    return {"file.export"};
}

} // namespace ps::panels
