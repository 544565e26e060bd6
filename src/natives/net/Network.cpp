// The program has no network. Addresses work as values, only "localhost" has one, and no socket can be opened.

#include "interpreter/Roots.h"
#include "interpreter/Task.h"
#include "natives/Binding.h"

#include <algorithm>

namespace jvmscope {
namespace {

constexpr std::string_view localHostName = "localhost";
constexpr std::string_view noNetwork = "jvmscope gives a program no network";

void refuseSocket() {
    throw JavaError{"java/net/SocketException", "Operation not permitted: " + std::string(noNetwork)};
}

/// Its result is an array of the one address 127.0.0.1, under the name asked for.
class LoopbackLookup final : public Task {
public:
    explicit LoopbackLookup(Object name) : m_name(name.address()) {}

    void resume(Vm& vm) override {
        constructForResult(vm, vm.bootClass("java/net/Inet4Address"), "(Ljava/lang/String;I)V",
                           {toSlot(m_name), toSlot(loopbackAddress)});
    }
    void returned(Vm& vm, Slot result) override {
        const Object addresses = newArray(vm, vm.bootClass("java/net/InetAddress"), 1);
        addresses.setAt(0, Object(vm, fromSlot<Address>(result)));
        finish(vm, toSlot(addresses));
    }
    void visitReferences(RootVisitor& visitor) override { visitor.visit(m_name); }

private:
    static constexpr jint loopbackAddress = 0x7f000001;

    Address m_name;
};

bool isLoopbackAddress(Object address) {
    return address.length() == 4 && address.elements().front() == 127;
}

void bindAddresses(NativeTable& table) {
    for (const char* name : {"java/net/InetAddress", "java/net/Inet4Address", "java/net/Inet6Address",
                             "java/net/DatagramPacket", "java/net/NetworkInterface", "java/net/InetAddressImplFactory"})
        NativeClass(table, name).doNothing({"init", "isIPv6Supported"});
    NativeClass(table, "java/net/InetAddress").bind("isIPv4Available", [](Vm&) { return true; });

    NativeClass natives(table, "java/net/Inet4AddressImpl");
    natives.bind("getLocalHostName", [](Vm&) { return std::string(localHostName); });
    natives.bind("isReachable0", [](Vm&, Object, Object address) { return isLoopbackAddress(address); });
    natives.bind("getHostByAddr", [](Vm&, Object, Object address) {
        if (!isLoopbackAddress(address))
            throw JavaError{"java/net/UnknownHostException"};
        return std::string(localHostName);
    });
    natives.bind("lookupAllHostAddr", [](Vm& vm, Object, Object name) {
        const std::string host = name.utf8();
        if (!std::ranges::equal(host, localHostName, {}, [](unsigned char letter) { return std::tolower(letter); }))
            throw JavaError{"java/net/UnknownHostException", host + ": " + std::string(noNetwork)};
        pushTask<LoopbackLookup>(*vm.thread, name);
    });

    NativeClass(table, "java/net/NetworkInterface")
        .doNothing({"getAll", "getByName0", "getByIndex0", "getByInetAddress0", "boundInetAddress0"});
    NativeClass(table, "sun/net/spi/DefaultProxySelector").doNothing({"init"});
}

/// What the classes ask while they are initialized, before they try to open anything.
void bindSocketSetUp(NativeTable& table) {
    NativeClass net(table, "sun/nio/ch/Net");
    net.doNothing({"isIPv6Available0", "isReusePortAvailable0", "shouldShutdownWriteBeforeClose0", "pollinValue",
                   "polloutValue", "pollerrValue", "pollhupValue", "pollnvalValue", "pollconnValue"});
    net.bind("isExclusiveBindAvailable", [](Vm&) { return -1; });
    NativeClass(table, "sun/nio/ch/UnixDomainSockets").doNothing({"init"});
    NativeClass(table, "sun/nio/ch/EPoll").doNothing({"eventSize", "eventsOffset", "dataOffset"});
    NativeClass(table, "java/net/PlainSocketImpl").doNothing({"initProto"});
    NativeClass(table, "java/net/PlainDatagramSocketImpl").doNothing({"init"});
    NativeClass(table, "jdk/net/LinuxSocketOptions")
        .doNothing({"keepAliveOptionsSupported0", "quickAckSupported0", "incomingNapiIdSupported0"});

    // A DatagramChannel sets up room for addresses first. These are the sizes and offsets of Linux.
    NativeClass address(table, "sun/nio/ch/NativeSocketAddress");
    address.bind({"AFINET", "sizeofFamily", "offsetSin4Port", "offsetSin6Port"}, [](Vm&) { return 2; });
    address.bind({"offsetSin4Addr", "offsetSin6FlowInfo"}, [](Vm&) { return 4; });
    address.bind("offsetSin6Addr", [](Vm&) { return 8; });
    address.bind("AFINET6", [](Vm&) { return 10; });
    address.bind("sizeofSockAddr4", [](Vm&) { return 16; });
    address.bind("offsetSin6ScopeId", [](Vm&) { return 24; });
    address.bind("sizeofSockAddr6", [](Vm&) { return 28; });
    address.doNothing({"offsetFamily"});

    // The standard input is no socket, so System.inheritedChannel() is null.
    NativeClass(table, "sun/nio/ch/InheritedChannel").replace("getChannel", "()Ljava/nio/channels/Channel;", [](Vm&) {
    });
}

} // namespace

void bindNetwork(NativeTable& table) {
    bindAddresses(table);
    bindSocketSetUp(table);

    const auto refuse = [](Vm&) { refuseSocket(); };
    NativeClass(table, "sun/nio/ch/Net").bind("socket0", refuse);
    NativeClass(table, "sun/nio/ch/EPoll").bind("create", refuse);
    NativeClass(table, "sun/nio/ch/UnixDomainSockets").bind("socket0", refuse);
    NativeClass(table, "java/net/PlainSocketImpl").bind("socketCreate", refuse);
    NativeClass(table, "java/net/PlainDatagramSocketImpl").bind("datagramSocketCreate", refuse);
}

} // namespace jvmscope
