#include "core/net/layouts/Parts.h"
#include "core/net/layouts/Registry.h"
#include "core/net/messages/Questions.h"

namespace ps::net {

void layout(Archive& io, Question& body) {
    io.field("type", body.kind);
    io.field("context", body.context);
    io.text("text", body.text);
}

void layout(Archive& io, QuestionWithdrawn& body) {
    io.field("type", body.kind);
    io.field("context", body.context);
}

void layout(Archive& io, AnswerQuestion& body) {
    io.field("type", body.kind);
    io.field("context", body.context);
    wireField(io, "accepted", body.accepted);
}

MessageKinds questionKinds() {
    return {
        gameEvent<Question>(0x0274, nothingPrivate),
        gameEvent<QuestionWithdrawn>(0x0276, nothingPrivate),
        gameAction<AnswerQuestion>(0x0275, nothingPrivate),
    };
}

} // namespace ps::net
