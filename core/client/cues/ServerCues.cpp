#include "core/client/cues/ServerCues.h"

#include "core/client/Features.h"

namespace ps::client {
namespace {

template <class Cue>
void noteCue(Step& step, const Cue& cue) {
    ServerCues& cues = step.state.edit<ServerCues>();
    if (std::exchange(cues.event, step.state.event) != step.state.event) {
        cues.all.clear();
    }
    cues.all.emplace_back(cue);
}

void noteDeletion(Step& step, const net::DeleteObject& deletion) {
    if (step.object(deletion.object) == nullptr) {
        noteCue(step, ObjectEnded{deletion.object});
    }
}

void noteRebuilding(Step& step, const net::UpdateObject& update) {
    noteCue(step, ObjectEnded{update.description.object});
}

} // namespace

ObjectId objectOf(const ServerCue& cue) {
    return std::visit([](const auto& one) { return one.object; }, cue);
}

std::string describe(const ServerCues& cues) {
    std::string text;
    for (const ServerCue& cue : cues.all) {
        text += fmt::format("event {} has a cue of kind {} for {}\n", cues.event, cue.index(), objectOf(cue));
    }
    return text;
}

void addServerCues(Features& features) {
    features.onMessage(noteCue<net::PlayEffect>, noteCue<net::PlayScriptRecord>, noteCue<net::PlaySound>,
                       noteCue<net::SetState>, noteDeletion, noteRebuilding);
}

} // namespace ps::client
