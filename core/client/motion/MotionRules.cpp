#include "core/client/motion/MotionRules.h"

#include "core/client/motion/HouseBarriers.h"
#include "core/client/motion/MotionCommands.h"
#include "core/client/motion/ObstacleGrid.h"

namespace ps::client {
namespace {

constexpr int longestLeg = 10'000'000; // ticks

void tickBodies(Step& step) {
    ObstacleGrid grid(step.state.objects);
    for (auto& [id, object] : step.state.objects) {
        if (id == step.state.player.id) {
            tickPlayer(step, object, grid);
        } else {
            tickObject(step.state, object, grid);
        }
    }
}

Outcome steer(Step& step, const command::Steer& keys) {
    step.state.player.controls = keys.controls;
    return Outcome::done();
}

Outcome face(Step& step, const command::Face& turn) {
    Object* const avatar = step.avatar();
    if (step.state.playing() && avatar->animator.movement().forward != animation::MotionCommand::Dead) {
        // Not blended from the last tick, or mouse look would drag.
        avatar->previous.frame.orientation = avatar->body.position.frame.orientation = facing(turn.heading);
    }
    return Outcome::done();
}

Outcome pressJumpKey(Step& step, const command::JumpKey& key) {
    Player& player = step.state.player;
    if (key.down) {
        player.jumpCharge = player.jumpCharge.value_or(0);
    } else if (player.jumpCharge) {
        player.jumpPower = static_cast<float>(*player.jumpCharge) / Player::fullChargeTicks;
        player.jumpCharge.reset();
    }
    return Outcome::done();
}

Outcome startLeg(Step& step, const command::Move& move) {
    step.state.player.leg = move.leg;
    const auto untilOver = [](Step& later) {
        return later.state.player.leg ? std::nullopt : std::optional(Outcome::done());
    };
    return Outcome::pending(step.state.playing() ? "the move to end" : "the player to leave portal space and move",
                            untilOver, Outcome::usualPatience + std::min(move.leg.ticks, longestLeg));
}

CommandMaker readMove(const Arguments& arguments) {
    arguments.expectCount(3, 4);
    Leg leg{.heading = arguments.number(0, "HEADING", -3600, 3600),
            .speed = arguments.number(1, "SPEED", 0, 50),
            .ticks = arguments.whole(2, "TICKS", 1, longestLeg)};
    if (arguments.count() == 4) {
        leg.jump = arguments.number(3, "JUMP", 0, 50);
    }
    return [leg](const ClientState&, const world::Assets&) { return command::Move{leg}; };
}

Check expectGrounded(const std::string& /*nothing*/) {
    return [](const ClientState& state) { return state.grounded() ? "" : "the player is not on the ground"; };
}

Check expectCell(const std::string& text) {
    return [cell = parseCellId(text)](const ClientState& state) {
        return state.position().cell == cell ? "" : fmt::format("the player is in {}", state.position().cell);
    };
}

void forgetPlayer(Step& step) {
    step.state.player = {};
}

std::string describePlayer(const ClientState& state) {
    const Player& player = state.player;
    const Controls& keys = player.controls;
    return fmt::format(
        "player {}, run {}, jump {}, burden {}, keys {} {} {} {}, leg {}, jump {} {}, stranded {}, in {} for "
        "the server, reported {} {} ticks ago\n",
        player.id, player.athletics.runSkill, player.athletics.jumpSkill, player.athletics.burden, keys.forward,
        keys.sidestep, keys.turn, static_cast<int>(keys.gait), player.leg ? player.leg->ticks : 0,
        player.jumpCharge.value_or(-1), player.jumpPower.value_or(-1), player.stranded, player.serverCell,
        player.reportedPosition, player.ticksSinceReport);
}

} // namespace

void addMotion(Features& features) {
    addHouseBarriers(features);
    addObjectMotion(features);
    features.tickRules.push_back(tickBodies);
    features.onCommand(steer, face, pressJumpKey, startLeg);
    features.words.push_back({.help = {"move", "HEADING SPEED TICKS [JUMP]", "Move in a straight line"},
                              .read = readMove,
                              .looksLikeCheating = true});
    features.expectations.push_back({"cell", "ID", expectCell});
    features.expectations.push_back({"grounded", "", expectGrounded});
    features.logOffRules.push_back(forgetPlayer);
    features.descriptions.push_back(describePlayer);
}

} // namespace ps::client
