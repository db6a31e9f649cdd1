#include "core/client/play/character/Growth.h"

#include "core/client/Features.h"
#include "core/client/login/Deletion.h"
#include "core/client/play/character/CharacterTables.h"
#include "core/client/play/character/Options.h"
#include "core/client/play/character/Titles.h"
#include "core/control/CharacterJson.h"
#include "core/control/CommandText.h"
#include "core/net/messages/Growth.h"
#include "core/net/messages/Housekeeping.h"
#include "core/session/CapturedPlayer.h"
#include "tests/support/ClientRig.h"
#include "tests/support/TestSuite.h"
#include "tests/support/TestWorld.h"

namespace ps::test {

class GrowthTest : public QObject {
    Q_OBJECT

    using Trait = client::Trait;

    static constexpr std::uint32_t lore = 14;
    static constexpr std::uint32_t lifeMagic = 33;
    static constexpr Trait strength = Trait::of(net::AttributeId::Strength);

    /// Strength 41, with 14 experience in its one rank; endurance 30, quickness 20, focus 50.
    static net::PlayerDescription novice() {
        net::PlayerDescription sheet{.attributes = net::Attributes{.strength = {1, 40, 14},
                                                                   .endurance = {.start = 30},
                                                                   .quickness = {.start = 20},
                                                                   .focus = {.start = 50}}};
        sheet.skills.emplace().set(net::skill_id::run, {.ranks = 2, .training = net::Training::Trained});
        sheet.skills->set(lore, {});
        sheet.skills->set(lifeMagic, {});
        sheet.properties.ints.set(net::property::intLevel, 2);
        sheet.properties.ints.set(net::property::intSkillCredits, 5);
        sheet.properties.int64s.set(net::property::int64TotalExperience, 150);
        sheet.properties.int64s.set(net::property::int64UnassignedExperience, 60);
        return sheet;
    }

    struct Pupil : ClientRig {
        explicit Pupil(const std::shared_ptr<const world::Assets>& assets) : ClientRig(assets), data(*assets) {
            state.login.phase = client::Login::Phase::InWorld;
            receive(novice());
        }

        const client::Character& sheet() const { return state.slice<client::Character>(); }
        const client::Outcome& outcome() const { return state.slice<client::Requests>().recent.back().outcome; }

        client::Command read(const QString& line) const {
            const auto& words = client::allFeatures().words;
            const auto word = std::ranges::find(words, line.section(' ', 0, 0).toStdString(),
                                                [](const client::ConsoleWord& each) { return each.help.name; });
            return word->read({word->help, line.section(' ', 1)})(state, data);
        }

        void type(const QString& line) { apply(read(line)); }

        const world::Assets& data;
    };

    TestWorld m_world;

private slots:
    void initTestCase() {
        m_world.factory().add(dat::SecondaryAttributeTable{.health = {0, 1, 1, 2, 1, 2}, .stamina = {0, 0, 0, 1, 2}});
        m_world.factory().add(
            dat::SkillTable{.skills = {{.id = net::skill_id::run, .name = "Run", .formula = {0, 1, 0, 4, 2}},
                                       {.id = lore, .name = "Lore", .trainedCost = 6, .formula = {0, 1, 0, 3, 5}},
                                       {.id = lifeMagic,
                                        .name = "Life Magic",
                                        .trainedCost = 4,
                                        .leastTraining = 2,
                                        .formula = {0, 1, 0, 1, 5}}}});
        m_world.factory().add(dat::XpTable{.attributes = {0, 10, 30, 70, 150},
                                           .trainedSkills = {0, 5, 15},
                                           .levels = {0, 0, 100, 300},
                                           .skillCredits = {0, 0, 1, 1}});
    }

    void levelsFollowTheDatasFormulasWithHalvesUp() {
        const Pupil pupil(m_world.assets());
        QCOMPARE(pupil.sheet().health().maximum, 36);
        QCOMPARE(pupil.sheet().stamina().maximum, 0);
        QCOMPARE(pupil.state.player.athletics.runSkill, 8 + 2);
        QCOMPARE(pupil.sheet().levelOf(Trait::skill(lore)).base, 17);
        QCOMPARE(pupil.sheet().levelOf(Trait::skill(lifeMagic)).base, 0);
        const client::LevelProgress progress = progressToNextLevel(pupil.sheet()).value_or(client::LevelProgress());
        QVERIFY(progress.gained == 50 && progress.span == 200);
    }

    void withoutTablesOnlyTheRetailFormulasAreKnown() {
        TestWorld bare;
        Pupil pupil(bare.assets());
        const QJsonObject skills = control::characterJson(pupil.state, pupil.data).value("skills").toObject();
        QCOMPARE(skills["24"]["current"].toInt(), 22);
        QVERIFY(skills["14"]["current"].isNull());
        pupil.type("raise strength");
        QVERIFY(pupil.outcome().text.find("no XpTable") != std::string::npos);
    }

    void aRaiseIsPricedOnceTheOneBeforeIsAnswered() {
        Pupil pupil(m_world.assets());
        pupil.type("raise str");
        pupil.type("raise str");
        QCOMPARE(pupil.sent<net::RaiseAttribute>().size(), 1U);
        QCOMPARE(pupil.sent<net::RaiseAttribute>().back().experience, 16U);
        pupil.receive(net::PlayerProperty<std::int64_t>{.key = net::property::int64UnassignedExperience, .value = 44});
        pupil.receive(net::UpdateAttribute{.attribute = {2, 40, 30}});
        QCOMPARE(pupil.sent<net::RaiseAttribute>().back().experience, 40U);
        pupil.receive(net::UpdateAttribute{.attribute = {3, 40, 70}});
        QCOMPARE(pupil.outcome().text, std::string("Base Strength is 43."));
    }

    void whatAServerWouldIgnoreIsRefusedUnsent() {
        Pupil pupil(m_world.assets());
        for (const auto& [line, reason] :
             {std::pair("raise strength 10", "Raising Strength by 3 takes 136 experience, and you have 60."),
              std::pair("raise run", "Run is at its highest rank."),
              std::pair("raise life magic 2", "Life Magic must be trained before it can be raised."),
              std::pair("train lore", "Training Lore takes 6 skill credits, and you have 5."),
              std::pair("train run", "Run is trained already.")}) {
            pupil.type(line);
            QCOMPARE(pupil.outcome().text, std::string(reason));
        }
        QVERIFY(pupil.all<client::effect::Send>().empty());
        PS_VERIFY_ERROR(pupil.read("raise l"), "could be Life Magic, Lore");
        PS_VERIFY_ERROR(pupil.read("raise strength -1"), "RANKS");
    }

    void trainingEndsWithTheCreditsOrWithSilence() {
        Pupil pupil(m_world.assets());
        pupil.type("train \"Life Magic\"");
        QCOMPARE(pupil.sent<net::TrainSkill>().at(0).credits, 4);
        pupil.tick(10);
        pupil.receive(net::PingResponse{});
        pupil.tick(11);
        QVERIFY(pupil.outcome().status == client::RequestStatus::Refused);

        pupil.type("train life");
        pupil.receive(net::UpdateSkill{.id = lifeMagic, .skill = {.training = net::Training::Trained}});
        QVERIFY(pupil.outcome().status == client::RequestStatus::Pending);
        pupil.receive(net::PlayerProperty<std::int32_t>{.key = net::property::intSkillCredits, .value = 1});
        QVERIFY(pupil.outcome().status == client::RequestStatus::Done);
        QCOMPARE(pupil.sheet().levelOf(Trait::skill(lifeMagic)).base, 50);
    }

    void onlyAnEarnedTitleIsAskedFor() {
        Pupil pupil(m_world.assets());
        pupil.receive(net::Titles{.shown = 1, .titles = {1, 7}});
        pupil.apply(client::command::ShowTitle{9});
        QVERIFY(pupil.sent<net::ChooseTitle>().empty());
        pupil.type("title 7");
        pupil.receive(net::TitleGained{7, true});
        QVERIFY(pupil.outcome().status == client::RequestStatus::Done);
    }

    void optionsFollowWhatEitherClientSends() {
        using enum client::CharacterOption;
        Pupil pupil(m_world.assets());
        const auto isOn = [&pupil](auto option) { return pupil.state.slice<client::CharacterOptions>().isOn(option); };
        QVERIFY(isOn(IgnoreFellowshipRequests) && isOn(GeneralChat) && !isOn(AppearOffline));
        pupil.type("option general-chat off");
        QCOMPARE(pupil.sent<net::SetOption>().at(0).option, 0x23U);
        pupil.receive(net::SetOption{0x27, 1});
        QVERIFY(isOn(IgnoreFellowshipRequests) && !isOn(GeneralChat) && isOn(AppearOffline));
    }

    void requestsAreWrittenAsTheConsoleReadsThem() {
        Pupil pupil(m_world.assets());
        pupil.receive(net::Titles{.titles = {7}});
        for (const char* const line : {"raise \"Life Magic\" 3", "train Lore", "title 7", "option show-helm on"}) {
            QCOMPARE(control::commandText(pupil.read(line), pupil.state).lines.at(0), std::string(line));
        }
    }

    void aDeletionNamesItsSlotAndARestoringEntersNothing() {
        constexpr ObjectId second{0x50000002};
        Pupil pupil(m_world.assets());
        pupil.state.login.plan.choice = client::LoginPlan::Choice::Ask;
        net::CharacterList list{.characters = {{ClientRig::playerId, "Ana"}, {second, "Bo"}}};
        pupil.receive(list);
        pupil.apply(client::command::DeleteCharacter{{second}});
        pupil.apply(client::command::DeleteCharacter{{ClientRig::playerId}}); // the slots may be about to change
        QCOMPARE(pupil.sent<net::DeleteCharacter>().size(), 1U);
        QCOMPARE(pupil.sent<net::DeleteCharacter>().at(0).slot, 1U);
        list.characters[1].secondsUntilDeleted = 1;
        pupil.receive(list);
        pupil.apply(client::command::RestoreCharacter{{second}});
        pupil.receive(net::CharacterCreateResponse{.character = {second, "Bo"}});
        QVERIFY(pupil.outcome().status == client::RequestStatus::Done);
        QCOMPARE(pupil.state.login.characters.characters.size(), 2U);
        QVERIFY(pupil.sent<net::EnterWorldRequest>().empty());
    }

    void aCapturesPlayerIsKnownByFrameAndOutlastsItsLogOff() {
        net::Capture capture{.sessions = {{}}, .connections = {{}}};
        for (const net::Message& message : {net::Message::from(net::ServerName{}), net::Message::from(novice()),
                                            net::Message::from(net::UpdateAttribute{.attribute = {2, 40, 30}}),
                                            net::Message::from(net::LogOffDone{})}) {
            const auto frame = static_cast<std::uint32_t>(capture.messages.size() + 1);
            capture.messages.push_back({.frame = frame, .bytes = message.bytes()});
        }
        const auto strengthAt = [&](std::optional<std::uint32_t> frame) {
            const auto player = session::capturedPlayer(m_world.assets(), capture, frame);
            return player ? player->state.slice<client::Character>().levelOf(strength).base : -1;
        };
        QCOMPARE(strengthAt(1), -1);
        QCOMPARE(strengthAt(2), 41);
        QCOMPARE(strengthAt(4), 42);
        QCOMPARE(strengthAt({}), 42);
    }
};

PS_TEST_SUITE(GrowthTest)

} // namespace ps::test

#include "GrowthTest.moc"
