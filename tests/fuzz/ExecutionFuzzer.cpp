// What the verifier lets through must run without harm to the machine, and must run the same way in a replay.

#include "classfile/Attributes.h"
#include "classfile/Instruction.h"
#include "fuzz/Fuzzing.h"
#include "interpreter/Thread.h"
#include "interpreter/Vm.h"
#include "linker/verifier/Verifier.h"
#include "machine/Machine.h"

#include <random>

using namespace jvmscope;

namespace {

constexpr std::uint64_t bytecodesPerInput = 250'000;
/// A digest of the heap costs more than a run.
constexpr std::size_t inputsPerReplay = 16;

/// A machine that has booted once, and stands in Runner.java just before that reads the input.
class Bench {
public:
    Bench() : m_machine(boot()) {
        const auto isReady = [](const Method& method, std::uint32_t) { return method.name == "runInput"; };
        require(m_machine->run({.breakAt = isReady}) == Stop::Breakpoint, "Runner starts");
        m_start = m_machine->now().position;
        m_main = m_machine->vm().thread->id;
        forgetFuture();
    }

    void run(const ClassFile& file) {
        std::string input = std::string(sourceFile(file).value_or("")) + '\n';
        input.append(file.bytes.view.begin(), file.bytes.view.end());
        writeInput(m_folder / "input", {reinterpret_cast<const std::uint8_t*>(input.data()), input.size()});

        const Goal goal{.position = Position{raw(m_start) + bytecodesPerInput}};
        m_machine->run(goal);
        if (std::hash<std::string>()(input) % inputsPerReplay == 0) {
            const std::uint64_t digest = m_machine->digest();
            m_machine->seek(m_start);
            m_machine->run(goal);
            require(m_machine->digest() == digest, "a replay comes to the same state");
        }
        m_machine->seek(m_start);
        forgetFuture();
    }

private:
    std::unique_ptr<Machine> boot() const {
        MachineOptions options;
        options.jdk = Jdk::findDefault().value();
        options.classPath = {seedsFolder() / "runner"};
        options.mainClass = "Runner";
        options.arguments = {(seedsFolder() / "classes").string()};
        options.workingFolder = m_folder;
        options.allowRead = {seedsFolder()};
        options.writes = VmOptions::Writes::Overlay;
        options.time = VmOptions::Time::Counted;
        options.streams = MachineOptions::Streams::Captured;
        options.record = true;
        options.stackSize = 128U << 10;
        options.heap.profile = profileForJdk(options.jdk.release);
        options.heap.initialSize = options.heap.maximumSize = HeapOptions::smallSize;
        std::unique_ptr<Machine> machine = Machine::create(options).value();
        machine->closeInput();
        return machine;
    }

    /// Or the journal would give the last input again. An act of the user's also leaves a checkpoint.
    void forgetFuture() { require(m_machine->giveTurnTo(m_main), "the main thread can go on"); }

    std::filesystem::path m_folder = scratchFolder("execution");
    std::unique_ptr<Machine> m_machine;
    Position m_start{};
    ThreadId m_main{};
};

std::unique_ptr<ClassFile> parsed(Bytes bytes) {
    return parseClassFile({bytes, nullptr}, Checks::Full).value_or(nullptr);
}

using ByteSpan = std::span<std::uint8_t>;

/// A method's instructions, most of the time; else the whole file.
ByteSpan chooseTarget(const ClassFile& file, ByteSpan bytes, std::minstd_rand& random) {
    const std::size_t index = random() % (file.methods.size() + 2);
    if (index >= file.methods.size() || !file.methods[index].code)
        return bytes;
    const Code& code = *file.methods[index].code;
    return bytes.subspan(code.offset, code.bytes.size());
}

void changeBytes(ByteSpan target, std::minstd_rand& random) {
    const std::size_t offset = random() % target.size();
    const std::size_t length = std::min<std::size_t>(1 + random() % 6, target.size() - offset);
    LLVMFuzzerMutate(&target[offset], length, length);
}

/// Writes what no compiler would over a few whole instructions: any mix of loads, stores, shuffles and arithmetic.
void changeInstructions(ByteSpan code, std::minstd_rand& random) {
    using enum Opcode;
    constexpr std::array families{std::pair(Nop, Nop),
                                  std::pair(AConstNull, DConst1),
                                  std::pair(ILoad0, ALoad3),
                                  std::pair(IStore0, AStore3),
                                  std::pair(Pop, Swap),
                                  std::pair(IAdd, LXor),
                                  std::pair(I2L, DCmpG),
                                  std::pair(IALoad, SALoad),
                                  std::pair(IAStore, SAStore),
                                  std::pair(ArrayLength, AThrow),
                                  std::pair(MonitorEnter, MonitorExit)};
    std::vector<std::uint32_t> starts{0};
    while (const auto instruction =
               starts.back() < code.size() ? checkedInstruction(code, starts.back()) : std::nullopt)
        starts.push_back(instruction->nextPc());
    const std::size_t first = random() % starts.size();
    const std::size_t last = std::min<std::size_t>(first + 1 + random() % 3, starts.size() - 1);
    for (std::uint8_t& byte : code.subspan(starts[first], starts[last] - starts[first])) {
        const auto [from, to] = families.at(std::min(random() % families.size(), random() % families.size()));
        byte = static_cast<std::uint8_t>(raw(from) + random() % (raw(to) - raw(from) + 1U));
    }
}

} // namespace

// Few changes leave a file that loads, so each keeps the file's size and many are tried for one that verifies.
std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t maxSize, unsigned seed) {
    constexpr int tries = 40;
    const ByteSpan bytes(data, size);
    const std::vector original(bytes.begin(), bytes.end());
    const auto file = parsed(original);
    if (!file)
        return LLVMFuzzerMutate(data, size, maxSize);
    std::minstd_rand random(seed);
    const bool prefersInstructions = random() % 2 == 0;
    const bool mustVerify = random() % 4 != 0;
    for (int attempt = 0; attempt < tries; ++attempt) {
        const ByteSpan target = chooseTarget(*file, bytes, random);
        (prefersInstructions && target.size() < size ? changeInstructions : changeBytes)(target, random);
        const auto changed = std::ranges::equal(bytes, original) ? nullptr : parsed(bytes);
        if (changed && (!mustVerify || verifyWithoutLoading(*changed)))
            break;
        if (attempt + 1 < tries)
            std::ranges::copy(original, data);
    }
    return size;
}

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static Bench bench;
    const auto file = parsed({data, size});
    if (!file)
        return -1;
    if (verifyWithoutLoading(*file))
        bench.run(*file);
    else
        for (const MethodInfo& method : file->methods)
            traceVerifier(*file, method);
    return 0;
}
