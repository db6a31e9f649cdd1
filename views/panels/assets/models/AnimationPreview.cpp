#include "views/panels/assets/models/AnimationPreview.h"

#include "core/base/QtText.h"
#include "core/dat/Usable.h"
#include "core/dat/records/Setup.h"
#include "core/world/Assets.h"
#include "core/world/assets/Records.h"
#include "views/panels/assets/models/PickList.h"
#include "views/panels/assets/models/PlaybackBar.h"
#include "views/viewport/Turntable.h"

#include <QComboBox>
#include <QLineEdit>
#include <QToolTip>

#include <set>

namespace ps::panels::models {
namespace {

/// The frames that come before a clip.
int framesBefore(const animation::Playlist& playlist, std::size_t clip) {
    int count = 0;
    for (std::size_t i = 0; i < clip; ++i) {
        count += playlist.clips[i].length();
    }
    return count;
}

} // namespace

AnimationPreview::AnimationPreview(workbench::Workbench& bench)
    : ExhibitPreview(bench, "Parts"),
      m_setupChoice(addChoice("Setup")),
      m_stance(addChoice("Stance")),
      m_bar(new PlaybackBar),
      m_hookList(addList("Hooks", {"Frame", "Hook", "Record"})),
      m_motionList(addList("Motions", {"Motion", "Kind", "Animation", ""})),
      m_library(sharedAssets()) {
    addBelow(m_bar);
    m_setupChoice->setEditable(true);
    m_setupChoice->setInsertPolicy(QComboBox::NoInsert);
    m_setupChoice->setCompleter(nullptr);
    m_setupChoice->setMinimumContentsLength(11);
    m_setupChoice->setToolTip("The Setup to play it on. Pick one that fits, or type any id.");
    m_setupChoice->lineEdit()->setPlaceholderText("Setup id");
    connect(m_setupChoice, &QComboBox::activated, this, &AnimationPreview::chooseSetup);
    connect(m_setupChoice->lineEdit(), &QLineEdit::returnPressed, this, &AnimationPreview::chooseSetup);
    connect(m_stance, &QComboBox::activated, this, &AnimationPreview::listMotions);
    connect(m_motionList, &QTreeWidget::currentItemChanged, this, [this] {
        if (const int row = m_motionList->currentRow(); row >= 0) {
            load(m_listed[row]->motion.clips, m_listed[row]->kind == TableMotion::Kind::Cycle);
        }
        if (!m_setup) { // the motion before may have had no frame to go by
            guessSetup();
        }
    });
    connect(m_hookList, &QTreeWidget::itemSelectionChanged, this, [this] {
        if (const int row = m_hookList->currentRow(); row >= 0) {
            m_bar->scrubTo(m_hooks[row].frame);
        }
    });
    connect(m_bar, &PlaybackBar::scrubbed, this, &AnimationPreview::seek);
    connect(m_bar, &PlaybackBar::playingChanged, this, [this] { turntable().setPlaying(m_bar->playing()); });
    connect(&turntable(), &viewport::Turntable::advanced, this, &AnimationPreview::advance);
    indexSetups();
}

void AnimationPreview::indexSetups() {
    m_indexing.start([data = assets().sharedData()](
                         const JobContext& job) { return SetupIndex(*data, [&job] { return job.cancelled(); }); },
                     [this](SetupIndex index) {
                         m_index = std::move(index);
                         guessSetup();
                     },
                     [this](const QString& cause) {
                         m_indexFailure = cause;
                         guessSetup();
                     });
}

void AnimationPreview::showRecord(const dat::Entry& entry) {
    const bool isTable = entry.type() == dat::RecordType::MotionTable;
    if (isTable) {
        const auto table = assets().data().read<dat::MotionTable>(entry.id);
        m_listed.clear();
        m_motions = motionsOf(table);
        listStances(table.defaultStyle);
        listMotions();
    } else {
        dat::checkUsable(assets().data().read<dat::Animation>(entry.id));
        load({{entry.id}}, true);
    }
    m_record = entry.id;
    m_stance->setVisible(isTable);
    setListShown(m_motionList, isTable);
    guessSetup();
}

void AnimationPreview::listStances(std::uint32_t usual) {
    std::set<int> stances;
    for (const TableMotion& motion : m_motions) {
        stances.insert(motion.stance);
    }
    m_stance->clear();
    for (const int stance : stances) {
        m_stance->addItem(stance == 0 ? "Any stance" : motionName(stance), stance);
    }
    m_stance->setCurrentIndex(std::max(m_stance->findData(static_cast<int>(usual & 0xFFFFU)), 0));
}

void AnimationPreview::listMotions() {
    m_listed.clear();
    std::vector<std::vector<workbench::Item>> rows;
    int first = 0;
    for (const TableMotion& motion : m_motions) {
        if (motion.stance == m_stance->currentData().toInt()) {
            first = motion.resting ? static_cast<int>(rows.size()) : first;
            m_listed.push_back(&motion);
            rows.push_back(motion.row());
        }
    }
    m_motionList->setRows(rows);
    m_motionList->setCurrentRow(first);
    if (rows.empty()) {
        load({}, false);
    }
}

void AnimationPreview::load(const std::vector<dat::AnimationClip>& clips, bool loops) {
    const auto playlist = std::make_shared<animation::Playlist>();
    m_clipProblems.clear();
    for (const dat::AnimationClip& clip : clips) {
        const std::size_t before = playlist->clips.size();
        playlist->add(m_library, clip, 1);
        if (playlist->clips.size() == before &&
            world::readRecord<dat::Animation>(assets().data(), clip.animation, m_clipProblems)) {
            m_clipProblems.push_back(world::badRecord(dat::RecordType::Animation, clip.animation, "cannot be played"));
        }
    }
    playlist->loopStart = loops ? 0 : playlist->clips.size(); // so that a link's end is not blended into its start
    m_cursor = {playlist};

    m_hooks = hooksOf(*playlist);
    std::vector<std::vector<workbench::Item>> rows;
    std::vector<int> marks;
    for (const PlayedHook& hook : m_hooks) {
        rows.push_back(hook.row);
        marks.push_back(hook.frame);
    }
    m_hookList->setRows(rows);
    m_bar->setFrames(framesBefore(*playlist, playlist->clips.size()), std::move(marks));
    showSetup(Change::Look);
}

std::span<const Frame> AnimationPreview::firstPose() const {
    if (!m_cursor.playlist || m_cursor.playlist->clips.empty()) {
        return {};
    }
    const animation::Clip& clip = m_cursor.playlist->clips.front();
    return clip.animation->frames[clip.frameAfter(0)].parts;
}

void AnimationPreview::guessSetup() {
    m_guesses = m_index && m_record ? m_index->guess(m_record, firstPose()) : std::vector<SetupGuess>();
    m_setupChoice->clear();
    for (const SetupGuess& guess : m_guesses) {
        m_setupChoice->addItem(qstr(guess.setup));
    }
    if (m_chosenSetup && assets().model(m_chosenSetup)->parts.size() == firstPose().size()) {
        m_setup = m_chosenSetup;
    } else {
        m_setup = m_guesses.empty() ? DataId() : m_guesses.front().setup;
    }
    m_setupChoice->setCurrentIndex(m_setupChoice->findText(qstr(m_setup)));
    m_setupChoice->setEditText(m_setup ? qstr(m_setup) : QString());
    showSetup(Change::Subject);
}

void AnimationPreview::chooseSetup() {
    try {
        const DataId id = parseDataId(m_setupChoice->currentText().trimmed().toStdString());
        if (!assets().data().contains<dat::Setup>(id)) {
            throw Error("There is no Setup {}", id);
        }
        m_setup = m_chosenSetup = id;
        showSetup(Change::Subject);
    } catch (const Error& error) {
        QToolTip::showText(m_setupChoice->mapToGlobal(m_setupChoice->rect().bottomLeft()),
                           workbench::plainToolTip(error.what()), m_setupChoice);
    }
}

QString AnimationPreview::setupRemark() const {
    static constexpr std::array reasons{"the data pairs the two", "its motion table plays this",
                                        "it has as many parts"};
    const std::string moved = counted(std::ssize(firstPose()), "part");
    if (!m_setup) {
        if (!m_indexFailure.isEmpty()) {
            return "The Setups cannot be listed: " + m_indexFailure;
        }
        if (!m_index) {
            return "Looking for a Setup to play it on…";
        }
        return firstPose().empty() ? "There is nothing to play."
                                   : qformat("No Setup has {}. Type the id of one.", moved);
    }
    QStringList sentences;
    if (const auto guess = std::ranges::find(m_guesses, m_setup, &SetupGuess::setup);
        m_setup != m_chosenSetup && guess != m_guesses.end()) {
        sentences.append(qformat("The Setup is a guess: {}.", reasons.at(static_cast<std::size_t>(guess->reason))));
    }
    if (const std::size_t parts = assets().model(m_setup)->parts.size(); firstPose().empty()) {
        sentences.append("There is nothing to play.");
    } else if (parts != firstPose().size()) {
        sentences.append(qformat("This moves {}, and the Setup has {}.", moved, parts));
    }
    return sentences.join(' ');
}

void AnimationPreview::showSetup(Change change) {
    Exhibit body = m_setup ? exhibitOfParts(heldAtLevel(*assets().model(m_setup), 0)) : Exhibit();
    world::mergeProblems(body.problems, m_clipProblems);
    setExhibit(std::move(body), change, setupRemark());
    if (change == Change::Subject && m_setup && m_cursor.playlist) {
        Box swept = exhibit().bounds();
        for (const animation::Clip& clip : m_cursor.playlist->clips) {
            for (int frame = clip.low; frame <= clip.high; ++frame) {
                swept.extend(exhibit().whole->boundsIn(clip.animation->frames[frame].parts));
            }
        }
        turntable().fit(swept);
    }
    showPose();
}

void AnimationPreview::advance(float seconds) {
    animation::Progress unused;
    animation::play(m_cursor, seconds * m_bar->speed(), unused);
    if (m_cursor.clip >= m_cursor.playlist->clips.size()) {
        m_cursor = {m_cursor.playlist};
    }
    m_bar->showFrame(framesBefore(*m_cursor.playlist, m_cursor.clip) + m_cursor.frame);
    showPose();
}

void AnimationPreview::seek(int frame) {
    m_cursor = {m_cursor.playlist, 0, frame};
    const std::vector<animation::Clip>& clips = m_cursor.playlist->clips;
    while (m_cursor.clip + 1 < clips.size() && m_cursor.frame >= clips[m_cursor.clip].length()) {
        m_cursor.frame -= clips[m_cursor.clip++].length();
    }
    showPose();
}

void AnimationPreview::showPose() {
    if (exhibit().whole) {
        std::vector<Frame> frames(exhibit().pieces.size());
        animation::blendPose(m_cursor, *exhibit().whole, 1, frames);
        setPose(frames);
    }
}

} // namespace ps::panels::models
