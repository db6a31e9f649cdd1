#include "views/panels/assets/models/ModelPreviews.h"

#include "views/panels/assets/models/AnimationPreview.h"
#include "views/panels/assets/models/ClothingPreview.h"
#include "views/panels/assets/models/LineupPreview.h"
#include "views/panels/assets/models/ModelPreview.h"
#include "views/panels/assets/models/RoomPreview.h"

namespace ps::panels {

std::vector<PreviewKind> modelPreviews() {
    using enum dat::RecordType;
    using workbench::Workbench;
    return {{{GfxObj, Setup}, [](Workbench& bench) { return new models::ModelPreview(bench); }},
            {{GfxObjDegradeInfo, Scene}, [](Workbench& bench) { return new models::LineupPreview(bench); }},
            {{ClothingTable}, [](Workbench& bench) { return new models::ClothingPreview(bench); }},
            {{Environment, EnvCell}, [](Workbench& bench) { return new models::RoomPreview(bench); }},
            {{Animation, MotionTable}, [](Workbench& bench) { return new models::AnimationPreview(bench); }}};
}

} // namespace ps::panels
