<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Tables</name>
    <message><source>Does nothing.</source><translation>什么都不做。</translation></message>
    <message><source>Pushes null.</source><translation>把 null 压栈。</translation></message>
    <message><source>Pushes the int -1.</source><translation>把 int 常量 -1 压栈。</translation></message>
    <message><source>Pushes the int 0.</source><translation>把 int 常量 0 压栈。</translation></message>
    <message><source>Pushes the int 1.</source><translation>把 int 常量 1 压栈。</translation></message>
    <message><source>Pushes the int 2.</source><translation>把 int 常量 2 压栈。</translation></message>
    <message><source>Pushes the int 3.</source><translation>把 int 常量 3 压栈。</translation></message>
    <message><source>Pushes the int 4.</source><translation>把 int 常量 4 压栈。</translation></message>
    <message><source>Pushes the int 5.</source><translation>把 int 常量 5 压栈。</translation></message>
    <message><source>Pushes the long 0.</source><translation>把 long 常量 0 压栈。</translation></message>
    <message><source>Pushes the long 1.</source><translation>把 long 常量 1 压栈。</translation></message>
    <message><source>Pushes the float 0.</source><translation>把 float 常量 0 压栈。</translation></message>
    <message><source>Pushes the float 1.</source><translation>把 float 常量 1 压栈。</translation></message>
    <message><source>Pushes the float 2.</source><translation>把 float 常量 2 压栈。</translation></message>
    <message><source>Pushes the double 0.</source><translation>把 double 常量 0 压栈。</translation></message>
    <message><source>Pushes the double 1.</source><translation>把 double 常量 1 压栈。</translation></message>
    <message><source>Pushes the byte that follows, as an int.</source><translation>把紧随其后的 byte 作为 int 压栈。</translation></message>
    <message><source>Pushes the short that follows, as an int.</source><translation>把紧随其后的 short 作为 int 压栈。</translation></message>
    <message><source>Pushes a constant from the pool.</source><translation>把常量池中的常量压栈。</translation></message>
    <message><source>Pushes a long or a double from the pool.</source><translation>把常量池中的 long 或 double 压栈。</translation></message>
    <message><source>Pushes the int in a local.</source><translation>把局部变量中的 int 压栈。</translation></message>
    <message><source>Pushes the long in a local.</source><translation>把局部变量中的 long 压栈。</translation></message>
    <message><source>Pushes the float in a local.</source><translation>把局部变量中的 float 压栈。</translation></message>
    <message><source>Pushes the double in a local.</source><translation>把局部变量中的 double 压栈。</translation></message>
    <message><source>Pushes the reference in a local.</source><translation>把局部变量中的引用压栈。</translation></message>
    <message><source>Pushes the int in local 0.</source><translation>把局部变量 0 中的 int 压栈。</translation></message>
    <message><source>Pushes the int in local 1.</source><translation>把局部变量 1 中的 int 压栈。</translation></message>
    <message><source>Pushes the int in local 2.</source><translation>把局部变量 2 中的 int 压栈。</translation></message>
    <message><source>Pushes the int in local 3.</source><translation>把局部变量 3 中的 int 压栈。</translation></message>
    <message><source>Pushes the long in local 0.</source><translation>把局部变量 0 中的 long 压栈。</translation></message>
    <message><source>Pushes the long in local 1.</source><translation>把局部变量 1 中的 long 压栈。</translation></message>
    <message><source>Pushes the long in local 2.</source><translation>把局部变量 2 中的 long 压栈。</translation></message>
    <message><source>Pushes the long in local 3.</source><translation>把局部变量 3 中的 long 压栈。</translation></message>
    <message><source>Pushes the float in local 0.</source><translation>把局部变量 0 中的 float 压栈。</translation></message>
    <message><source>Pushes the float in local 1.</source><translation>把局部变量 1 中的 float 压栈。</translation></message>
    <message><source>Pushes the float in local 2.</source><translation>把局部变量 2 中的 float 压栈。</translation></message>
    <message><source>Pushes the float in local 3.</source><translation>把局部变量 3 中的 float 压栈。</translation></message>
    <message><source>Pushes the double in local 0.</source><translation>把局部变量 0 中的 double 压栈。</translation></message>
    <message><source>Pushes the double in local 1.</source><translation>把局部变量 1 中的 double 压栈。</translation></message>
    <message><source>Pushes the double in local 2.</source><translation>把局部变量 2 中的 double 压栈。</translation></message>
    <message><source>Pushes the double in local 3.</source><translation>把局部变量 3 中的 double 压栈。</translation></message>
    <message><source>Pushes the reference in local 0.</source><translation>把局部变量 0 中的引用压栈。</translation></message>
    <message><source>Pushes the reference in local 1.</source><translation>把局部变量 1 中的引用压栈。</translation></message>
    <message><source>Pushes the reference in local 2.</source><translation>把局部变量 2 中的引用压栈。</translation></message>
    <message><source>Pushes the reference in local 3.</source><translation>把局部变量 3 中的引用压栈。</translation></message>
    <message><source>Pushes an element of an int array.</source><translation>把 int 数组的一个元素压栈。</translation></message>
    <message><source>Pushes an element of a long array.</source><translation>把 long 数组的一个元素压栈。</translation></message>
    <message><source>Pushes an element of a float array.</source><translation>把 float 数组的一个元素压栈。</translation></message>
    <message><source>Pushes an element of a double array.</source><translation>把 double 数组的一个元素压栈。</translation></message>
    <message><source>Pushes an element of a reference array.</source><translation>把引用数组的一个元素压栈。</translation></message>
    <message><source>Pushes an element of a byte or boolean array.</source><translation>把 byte 或 boolean 数组的一个元素压栈。</translation></message>
    <message><source>Pushes an element of a char array.</source><translation>把 char 数组的一个元素压栈。</translation></message>
    <message><source>Pushes an element of a short array.</source><translation>把 short 数组的一个元素压栈。</translation></message>
    <message><source>Pops an int into a local.</source><translation>弹出一个 int 存入局部变量。</translation></message>
    <message><source>Pops a long into a local.</source><translation>弹出一个 long 存入局部变量。</translation></message>
    <message><source>Pops a float into a local.</source><translation>弹出一个 float 存入局部变量。</translation></message>
    <message><source>Pops a double into a local.</source><translation>弹出一个 double 存入局部变量。</translation></message>
    <message><source>Pops a reference into a local.</source><translation>弹出一个引用存入局部变量。</translation></message>
    <message><source>Pops an int into local 0.</source><translation>弹出一个 int 存入局部变量 0。</translation></message>
    <message><source>Pops an int into local 1.</source><translation>弹出一个 int 存入局部变量 1。</translation></message>
    <message><source>Pops an int into local 2.</source><translation>弹出一个 int 存入局部变量 2。</translation></message>
    <message><source>Pops an int into local 3.</source><translation>弹出一个 int 存入局部变量 3。</translation></message>
    <message><source>Pops a long into local 0.</source><translation>弹出一个 long 存入局部变量 0。</translation></message>
    <message><source>Pops a long into local 1.</source><translation>弹出一个 long 存入局部变量 1。</translation></message>
    <message><source>Pops a long into local 2.</source><translation>弹出一个 long 存入局部变量 2。</translation></message>
    <message><source>Pops a long into local 3.</source><translation>弹出一个 long 存入局部变量 3。</translation></message>
    <message><source>Pops a float into local 0.</source><translation>弹出一个 float 存入局部变量 0。</translation></message>
    <message><source>Pops a float into local 1.</source><translation>弹出一个 float 存入局部变量 1。</translation></message>
    <message><source>Pops a float into local 2.</source><translation>弹出一个 float 存入局部变量 2。</translation></message>
    <message><source>Pops a float into local 3.</source><translation>弹出一个 float 存入局部变量 3。</translation></message>
    <message><source>Pops a double into local 0.</source><translation>弹出一个 double 存入局部变量 0。</translation></message>
    <message><source>Pops a double into local 1.</source><translation>弹出一个 double 存入局部变量 1。</translation></message>
    <message><source>Pops a double into local 2.</source><translation>弹出一个 double 存入局部变量 2。</translation></message>
    <message><source>Pops a double into local 3.</source><translation>弹出一个 double 存入局部变量 3。</translation></message>
    <message><source>Pops a reference into local 0.</source><translation>弹出一个引用存入局部变量 0。</translation></message>
    <message><source>Pops a reference into local 1.</source><translation>弹出一个引用存入局部变量 1。</translation></message>
    <message><source>Pops a reference into local 2.</source><translation>弹出一个引用存入局部变量 2。</translation></message>
    <message><source>Pops a reference into local 3.</source><translation>弹出一个引用存入局部变量 3。</translation></message>
    <message><source>Stores into an int array.</source><translation>把值存入 int 数组。</translation></message>
    <message><source>Stores into a long array.</source><translation>把值存入 long 数组。</translation></message>
    <message><source>Stores into a float array.</source><translation>把值存入 float 数组。</translation></message>
    <message><source>Stores into a double array.</source><translation>把值存入 double 数组。</translation></message>
    <message><source>Stores into a reference array.</source><translation>把值存入引用数组。</translation></message>
    <message><source>Stores into a byte or boolean array.</source><translation>把值存入 byte 或 boolean 数组。</translation></message>
    <message><source>Stores into a char array.</source><translation>把值存入 char 数组。</translation></message>
    <message><source>Stores into a short array.</source><translation>把值存入 short 数组。</translation></message>
    <message><source>Drops the top slot.</source><translation>丢弃栈顶的一个槽。</translation></message>
    <message><source>Drops the top two slots.</source><translation>丢弃栈顶的两个槽。</translation></message>
    <message><source>Copies the top slot.</source><translation>复制栈顶的一个槽。</translation></message>
    <message><source>Copies the top slot beneath the second.</source><translation>复制栈顶的一个槽，插到第二个槽之下。</translation></message>
    <message><source>Copies the top slot beneath the third.</source><translation>复制栈顶的一个槽，插到第三个槽之下。</translation></message>
    <message><source>Copies the top two slots.</source><translation>复制栈顶的两个槽。</translation></message>
    <message><source>Copies the top two slots beneath the third.</source><translation>复制栈顶的两个槽，插到第三个槽之下。</translation></message>
    <message><source>Copies the top two slots beneath the fourth.</source><translation>复制栈顶的两个槽，插到第四个槽之下。</translation></message>
    <message><source>Swaps the top two slots.</source><translation>交换栈顶的两个槽。</translation></message>
    <message><source>Adds two ints.</source><translation>把两个 int 相加。</translation></message>
    <message><source>Adds two longs.</source><translation>把两个 long 相加。</translation></message>
    <message><source>Adds two floats.</source><translation>把两个 float 相加。</translation></message>
    <message><source>Adds two doubles.</source><translation>把两个 double 相加。</translation></message>
    <message><source>Subtracts the top int from the one beneath.</source><translation>用次栈顶的 int 减去栈顶的 int。</translation></message>
    <message><source>Subtracts the top long from the one beneath.</source><translation>用次栈顶的 long 减去栈顶的 long。</translation></message>
    <message><source>Subtracts the top float from the one beneath.</source><translation>用次栈顶的 float 减去栈顶的 float。</translation></message>
    <message><source>Subtracts the top double from the one beneath.</source><translation>用次栈顶的 double 减去栈顶的 double。</translation></message>
    <message><source>Multiplies two ints.</source><translation>把两个 int 相乘。</translation></message>
    <message><source>Multiplies two longs.</source><translation>把两个 long 相乘。</translation></message>
    <message><source>Multiplies two floats.</source><translation>把两个 float 相乘。</translation></message>
    <message><source>Multiplies two doubles.</source><translation>把两个 double 相乘。</translation></message>
    <message><source>Divides one int by another.</source><translation>把两个 int 相除。</translation></message>
    <message><source>Divides one long by another.</source><translation>把两个 long 相除。</translation></message>
    <message><source>Divides one float by another.</source><translation>把两个 float 相除。</translation></message>
    <message><source>Divides one double by another.</source><translation>把两个 double 相除。</translation></message>
    <message><source>Gives the remainder of a division of ints.</source><translation>求两个 int 相除的余数。</translation></message>
    <message><source>Gives the remainder of a division of longs.</source><translation>求两个 long 相除的余数。</translation></message>
    <message><source>Gives the remainder of a division of floats.</source><translation>求两个 float 相除的余数。</translation></message>
    <message><source>Gives the remainder of a division of doubles.</source><translation>求两个 double 相除的余数。</translation></message>
    <message><source>Negates an int.</source><translation>对 int 取负。</translation></message>
    <message><source>Negates a long.</source><translation>对 long 取负。</translation></message>
    <message><source>Negates a float.</source><translation>对 float 取负。</translation></message>
    <message><source>Negates a double.</source><translation>对 double 取负。</translation></message>
    <message><source>Shifts an int left.</source><translation>把 int 左移。</translation></message>
    <message><source>Shifts a long left.</source><translation>把 long 左移。</translation></message>
    <message><source>Shifts an int right, keeping its sign.</source><translation>把 int 右移，保留符号位。</translation></message>
    <message><source>Shifts a long right, keeping its sign.</source><translation>把 long 右移，保留符号位。</translation></message>
    <message><source>Shifts an int right, filling with zeros.</source><translation>把 int 右移，高位补零。</translation></message>
    <message><source>Shifts a long right, filling with zeros.</source><translation>把 long 右移，高位补零。</translation></message>
    <message><source>Gives the bitwise AND of two ints.</source><translation>求两个 int 的按位与。</translation></message>
    <message><source>Gives the bitwise AND of two longs.</source><translation>求两个 long 的按位与。</translation></message>
    <message><source>Gives the bitwise OR of two ints.</source><translation>求两个 int 的按位或。</translation></message>
    <message><source>Gives the bitwise OR of two longs.</source><translation>求两个 long 的按位或。</translation></message>
    <message><source>Gives the bitwise XOR of two ints.</source><translation>求两个 int 的按位异或。</translation></message>
    <message><source>Gives the bitwise XOR of two longs.</source><translation>求两个 long 的按位异或。</translation></message>
    <message><source>Adds a constant to the int in a local.</source><translation>给局部变量中的 int 加上一个常量。</translation></message>
    <message><source>Converts an int to a long.</source><translation>把 int 转换为 long。</translation></message>
    <message><source>Converts an int to a float.</source><translation>把 int 转换为 float。</translation></message>
    <message><source>Converts an int to a double.</source><translation>把 int 转换为 double。</translation></message>
    <message><source>Converts a long to an int.</source><translation>把 long 转换为 int。</translation></message>
    <message><source>Converts a long to a float.</source><translation>把 long 转换为 float。</translation></message>
    <message><source>Converts a long to a double.</source><translation>把 long 转换为 double。</translation></message>
    <message><source>Converts a float to an int.</source><translation>把 float 转换为 int。</translation></message>
    <message><source>Converts a float to a long.</source><translation>把 float 转换为 long。</translation></message>
    <message><source>Converts a float to a double.</source><translation>把 float 转换为 double。</translation></message>
    <message><source>Converts a double to an int.</source><translation>把 double 转换为 int。</translation></message>
    <message><source>Converts a double to a long.</source><translation>把 double 转换为 long。</translation></message>
    <message><source>Converts a double to a float.</source><translation>把 double 转换为 float。</translation></message>
    <message><source>Narrows an int to a byte.</source><translation>把 int 窄化为 byte。</translation></message>
    <message><source>Narrows an int to a char.</source><translation>把 int 窄化为 char。</translation></message>
    <message><source>Narrows an int to a short.</source><translation>把 int 窄化为 short。</translation></message>
    <message><source>Compares two longs, giving -1, 0 or 1.</source><translation>比较两个 long，结果为 -1、0 或 1。</translation></message>
    <message><source>Compares two floats; NaN gives -1.</source><translation>比较两个 float；遇到 NaN 时结果为 -1。</translation></message>
    <message><source>Compares two floats; NaN gives 1.</source><translation>比较两个 float；遇到 NaN 时结果为 1。</translation></message>
    <message><source>Compares two doubles; NaN gives -1.</source><translation>比较两个 double；遇到 NaN 时结果为 -1。</translation></message>
    <message><source>Compares two doubles; NaN gives 1.</source><translation>比较两个 double；遇到 NaN 时结果为 1。</translation></message>
    <message><source>Jumps if the int is zero.</source><translation>在 int 等于零时跳转。</translation></message>
    <message><source>Jumps if the int is not zero.</source><translation>在 int 不等于零时跳转。</translation></message>
    <message><source>Jumps if the int is negative.</source><translation>在 int 小于零时跳转。</translation></message>
    <message><source>Jumps if the int is zero or more.</source><translation>在 int 大于等于零时跳转。</translation></message>
    <message><source>Jumps if the int is positive.</source><translation>在 int 大于零时跳转。</translation></message>
    <message><source>Jumps if the int is zero or less.</source><translation>在 int 小于等于零时跳转。</translation></message>
    <message><source>Jumps if one int equals the other.</source><translation>在两个 int 相等时跳转。</translation></message>
    <message><source>Jumps if one int differs from the other.</source><translation>在两个 int 不相等时跳转。</translation></message>
    <message><source>Jumps if one int is less than the other.</source><translation>在前一个 int 小于后一个时跳转。</translation></message>
    <message><source>Jumps if one int is at least the other.</source><translation>在前一个 int 大于等于后一个时跳转。</translation></message>
    <message><source>Jumps if one int is more than the other.</source><translation>在前一个 int 大于后一个时跳转。</translation></message>
    <message><source>Jumps if one int is at most the other.</source><translation>在前一个 int 小于等于后一个时跳转。</translation></message>
    <message><source>Jumps if two references are the same.</source><translation>在两个引用相同时跳转。</translation></message>
    <message><source>Jumps if two references differ.</source><translation>在两个引用不同时跳转。</translation></message>
    <message><source>Jumps.</source><translation>无条件跳转。</translation></message>
    <message><source>Pushes a return address and jumps.</source><translation>把返回地址压栈并跳转。</translation></message>
    <message><source>Jumps to the return address in a local.</source><translation>跳转到局部变量中的返回地址。</translation></message>
    <message><source>Jumps through a table indexed by the int.</source><translation>以 int 为索引查表跳转。</translation></message>
    <message><source>Jumps to the case whose key is the int.</source><translation>跳转到键等于该 int 的分支。</translation></message>
    <message><source>Returns an int.</source><translation>返回一个 int。</translation></message>
    <message><source>Returns a long.</source><translation>返回一个 long。</translation></message>
    <message><source>Returns a float.</source><translation>返回一个 float。</translation></message>
    <message><source>Returns a double.</source><translation>返回一个 double。</translation></message>
    <message><source>Returns a reference.</source><translation>返回一个引用。</translation></message>
    <message><source>Returns from a void method.</source><translation>从 void 方法返回。</translation></message>
    <message><source>Pushes a static field.</source><translation>把静态字段压栈。</translation></message>
    <message><source>Pops a value into a static field.</source><translation>弹出一个值存入静态字段。</translation></message>
    <message><source>Pushes a field of an object.</source><translation>把对象的字段压栈。</translation></message>
    <message><source>Pops a value into a field of an object.</source><translation>弹出一个值存入对象的字段。</translation></message>
    <message><source>Calls the method that the receiver selects.</source><translation>调用按接收者选出的方法。</translation></message>
    <message><source>Calls a constructor, super or private method.</source><translation>调用构造器、父类方法或私有方法。</translation></message>
    <message><source>Calls a static method.</source><translation>调用静态方法。</translation></message>
    <message><source>Calls a method through an interface.</source><translation>通过接口调用方法。</translation></message>
    <message><source>Calls what a bootstrap method has linked.</source><translation>调用引导方法所连接的目标。</translation></message>
    <message><source>Allocates an object, not yet constructed.</source><translation>分配一个尚未构造的对象。</translation></message>
    <message><source>Allocates an array of primitives.</source><translation>分配基本类型数组。</translation></message>
    <message><source>Allocates an array of references.</source><translation>分配引用类型数组。</translation></message>
    <message><source>Pushes the length of an array.</source><translation>把数组长度压栈。</translation></message>
    <message><source>Throws an exception.</source><translation>抛出异常。</translation></message>
    <message><source>Throws unless the reference fits the type.</source><translation>在引用不符合该类型时抛出异常。</translation></message>
    <message><source>Pushes 1 if the object has the type, else 0.</source><translation>在对象属于该类型时压入 1，否则压入 0。</translation></message>
    <message><source>Locks an object.</source><translation>锁定对象。</translation></message>
    <message><source>Unlocks an object.</source><translation>解锁对象。</translation></message>
    <message><source>Widens the next instruction's operands.</source><translation>扩展下一条指令的操作数宽度。</translation></message>
    <message><source>Allocates an array of arrays.</source><translation>分配多维数组。</translation></message>
    <message><source>Jumps if the reference is null.</source><translation>在引用为 null 时跳转。</translation></message>
    <message><source>Jumps if the reference is not null.</source><translation>在引用不为 null 时跳转。</translation></message>
    <message><source>Jumps far.</source><translation>无条件远跳转。</translation></message>
    <message><source>Pushes a return address and jumps far.</source><translation>把返回地址压栈并远跳转。</translation></message>
    <message><source>Loading: each of the uses that initialize a class</source><translation>类加载：触发初始化的各种主动引用</translation></message>
    <message><source>Memory: the run-time areas, and running out of them</source><translation>内存：运行时数据区及其溢出</translation></message>
    <message><source>Calls: bound statically, or through a table</source><translation>方法调用：静态绑定与查表分派</translation></message>
    <message><source>Constructors: one object, filled in from the top</source><translation>构造器：从父类开始填充同一个对象</translation></message>
    <message><source>Objects: five stages of creation, and four ways to create</source><translation>对象：创建的五个阶段与四种方式</translation></message>
    <message><source>Loading: the verifier loads classes long before their first use</source><translation>类加载：验证器早在首次使用之前就加载类</translation></message>
    <message><source>Stack: recursion, with input from the console</source><translation>虚拟机栈：递归与控制台输入</translation></message>
    <message><source>Loading: four damaged copies of a class, and the check that stops each</source><translation>类加载：四个损坏的类及拦下它们的验证</translation></message>
    <message><source>Heap: a free list breaks into fragments</source><translation>堆：空闲列表产生碎片</translation></message>
    <message><source>Inheritance: members, and how a vtable is built</source><translation>继承：成员与虚方法表的构建</translation></message>
    <message><source>Loading: threads wait for an initializer, which may fail or deadlock</source><translation>类加载：线程等待初始化，可能失败或死锁</translation></message>
    <message><source>Interfaces: itables, defaults, bridges and lambdas</source><translation>接口：接口方法表、默认方法、桥接方法与 Lambda</translation></message>
    <message><source>Objects: headers, fields, gaps and padding</source><translation>对象：对象头、字段、间隙与对齐填充</translation></message>
    <message><source>Objects: the mark word under locks and hashes</source><translation>对象：加锁与哈希时的 Mark Word</translation></message>
    <message><source>Loading: one class file under two loaders</source><translation>类加载：同一个 Class 文件与两个类加载器</translation></message>
    <message><source>Loading: a name becomes a direct reference at its first use</source><translation>类加载：符号引用在首次使用时变为直接引用</translation></message>
    <message><source>Dispatch: interfaces, default methods and itables</source><translation>分派：接口、默认方法与接口方法表</translation></message>
    <message><source>Calls that find no method to run</source><translation>方法调用：找不到可执行的方法</translation></message>
    <message><source>Loading: what initializes a class, and what does not</source><translation>类加载：主动引用与被动引用</translation></message>
    <message><source>Static type: which of two fields a name means</source><translation>静态类型：同名字段指的是哪一个</translation></message>
    <message><source>Loading: static fields go from zero to their values</source><translation>类加载：静态字段从零值到初始值</translation></message>
    <message><source>Objects: strings, boxes and collections, and what they are made of</source><translation>对象：字符串、包装类与集合的组成</translation></message>
    <message><source>A first tour: inheritance, dispatch and garbage</source><translation>初览：继承、分派与垃圾</translation></message>
    <message><source>Memory: so many classes that Metaspace is full</source><translation>内存：类太多导致元空间溢出</translation></message>
    <message><source>Heap: two threads race for top</source><translation>堆：两个线程争用 top 指针</translation></message>
    <message><source>Heap: handles against direct pointers</source><translation>堆：句柄与直接指针</translation></message>
    <message><source>Heap: the free list fails where bumping serves</source><translation>堆：指针碰撞能分配，空闲列表却不能</translation></message>
    <message><source>Heap: eden, survivors and promotion</source><translation>堆：Eden 区、Survivor 区与晋升</translation></message>
    <message><source>Runs like java. TARGET is a class name, X.class, X.java or -jar X.jar.</source><translation>像 java 一样运行。TARGET 是类名、X.class、X.java 或 -jar X.jar。</translation></message>
    <message><source>Runs, and writes the events to FILE as JSON Lines.</source><translation>运行，并把事件以 JSON Lines 格式写入 FILE。</translation></message>
    <message><source>Prints class files, jars or folders as text, as javap -v -p does.</source><translation>像 javap -v -p 一样，以文本打印 Class 文件、jar 或文件夹。</translation></message>
    <message><source>Loads, verifies and links, the JDK's classes too; runs nothing.</source><translation>加载、验证并连接（JDK 的类也不例外），不运行任何代码。</translation></message>
    <message><source>Prints where an object's fields lie. CLASS may be an array: int[10].</source><translation>打印对象中各字段的位置。CLASS 可以是数组：int[10]。</translation></message>
    <message><source>Prints virtual and interface method tables.</source><translation>打印虚方法表和接口方法表。</translation></message>
    <message><source>Lists the JDKs that it can use, the default first.</source><translation>列出可用的 JDK，默认的排在最前。</translation></message>
    <message><source>Runs to --at and writes one diagram as SVG, PNG, PDF or TikZ.</source><translation>运行到 --at，把一幅图写成 SVG、PNG、PDF 或 TikZ。</translation></message>
    <message><source>Opens the window on .class, .java or .jar files, a folder, a scene or a lesson.</source><translation>在窗口中打开 .class、.java 或 .jar 文件、文件夹、场景或课程。</translation></message>
    <message><source>Where the events go</source><translation>事件写入的文件</translation></message>
    <message><source>Write the JDK's own events too</source><translation>也写入 JDK 自身的事件</translation></message>
    <message><source>Print one JSON object a line, a line a class</source><translation>每个类打印一行 JSON 对象</translation></message>
    <message><source>hierarchy, methods, call, heap, timeline, object, stack and more; a wrong one lists them all</source><translation>hierarchy、methods、call、heap、timeline、object、stack 等；写错时会列出全部</translation></message>
    <message><source>Its ending chooses the format: .svg, .png, .pdf, .tikz or .tex</source><translation>扩展名决定格式：.svg、.png、.pdf、.tikz 或 .tex</translation></message>
    <message><source>light (default), dark or print</source><translation>light（默认）、dark 或 print</translation></message>
    <message><source>fit (default) or 16:9</source><translation>fit（默认）或 16:9</translation></message>
    <message><source>Of a PNG, from 0.25 to 8 (default 2)</source><translation>PNG 的倍率，0.25 到 8（默认 2）</translation></message>
    <message><source>Your own text, sentence (default for a series) or none</source><translation>自己的文字、sentence（系列的默认值）或 none</translation></message>
    <message><source>Say which class each colour stands for</source><translation>用图例说明每种颜色代表的类</translation></message>
    <message><source>Make a worksheet and its answers: texts between commas, with * and ?, or numbers</source><translation>生成练习题及答案：以逗号分隔的文字，可用 * 和 ?，或 numbers</translation></message>
    <message><source>A step, File.java:LINE[#N][+STEPS], gc#N or end (default); A..B for a series</source><translation>步数、File.java:LINE[#N][+STEPS]、gc#N 或 end（默认）；A..B 生成系列</translation></message>
    <message><source>The class that the view is about; for object, its newest instance; A,B,C for the grid's columns</source><translation>视图针对的类；对 object 是它最新的实例；A,B,C 指定方法表的各列</translation></message>
    <message><source>For hex and instructions: a method's name, or a text to find in the class file</source><translation>用于 hex 和 instructions：方法名，或要在 Class 文件中查找的文字</translation></message>
    <message><source>Of a diagram with stages of its own (default: the last); all or A..B for a series</source><translation>分阶段的图的第几个阶段（默认最后一个）；all 或 A..B 生成系列</translation></message>
    <message><source>Folders and jars to search for classes; dir/* stands for the jars in dir</source><translation>查找类的文件夹和 jar；dir/* 表示 dir 中所有的 jar</translation></message>
    <message><source>Set a system property</source><translation>设置系统属性</translation></message>
    <message><source>Enable assertions</source><translation>启用断言</translation></message>
    <message><source>The program heap's first size, from 256 bytes: 512, 4k, 16m</source><translation>程序堆的初始大小，至少 256 字节：512、4k、16m</translation></message>
    <message><source>The program heap's limit, from 256 bytes (default 512m)</source><translation>程序堆的上限，至少 256 字节（默认 512m）</translation></message>
    <message><source>Each thread's stack, from 16k (default 1m)</source><translation>每个线程的栈大小，至少 16k（默认 1m）</translation></message>
    <message><source>The limit of class data</source><translation>类元数据的上限</translation></message>
    <message><source>Skip the verifier's checks</source><translation>跳过验证</translation></message>
    <message><source>Allow the JDK's preview features</source><translation>允许 JDK 的预览特性</translation></message>
    <message><source>Open a package to reflection: java.base/java.lang=ALL-UNNAMED</source><translation>向反射开放一个包：java.base/java.lang=ALL-UNNAMED</translation></message>
    <message><source>Export a package: java.base/sun.nio.ch=ALL-UNNAMED</source><translation>导出一个包：java.base/sun.nio.ch=ALL-UNNAMED</translation></message>
    <message><source>Resolve these modules of the JDK too</source><translation>同时解析 JDK 的这些模块</translation></message>
    <message><source>Keep checkpoints and both heap lanes, as the window does</source><translation>像窗口那样保留检查点和各条堆通道</translation></message>
    <message><source>The encoding of .java files (default UTF-8)</source><translation>.java 文件的编码（默认 UTF-8）</translation></message>
    <message><source>The JDK whose class library is used (default: JAVA_HOME, then PATH)</source><translation>使用哪个 JDK 的类库（默认先 JAVA_HOME，再 PATH）</translation></message>
    <message><source>classic32, hotspot8, hotspot17, hotspot25 or hotspot25-compact</source><translation>classic32、hotspot8、hotspot17、hotspot25 或 hotspot25-compact</translation></message>
    <message><source>bump (default), tlab, first-fit, next-fit or best-fit</source><translation>bump（默认）、tlab、first-fit、next-fit 或 best-fit</translation></message>
    <message><source>Eden, two survivor spaces and an old generation; with --allocator bump or tlab</source><translation>使用 Eden 区、两个 Survivor 区和老年代；可配合 --allocator bump 或 tlab</translation></message>
    <message><source>The age, 0 to 15, at which a survivor is promoted (default 15)</source><translation>存活对象晋升的年龄，0 到 15（默认 15）</translation></message>
    <message><source>direct (default) or handles</source><translation>direct（默认）或 handles</translation></message>
    <message><source>End a thread's turn inside each new, between reading top and the compare-and-swap</source><translation>每次 new 都在读取 top 之后、CAS 之前切换线程</translation></message>
    <message><source>The allocators that the heap map compares (default bump,first-fit)</source><translation>堆图对比的分配器（默认 bump,first-fit）</translation></message>
    <message><source>A whole number that decides the thread schedule and identity hashes</source><translation>决定线程调度和对象哈希码的整数</translation></message>
    <message><source>en or zh_CN (default: the system's)</source><translation>en 或 zh_CN（默认随系统）</translation></message>
    <message><source>Force a collection at every Nth allocation in the program heap</source><translation>程序堆每分配 N 次就强制回收一次</translation></message>
    <message><source>Let the program read there too</source><translation>也允许程序读取该文件夹</translation></message>
    <message><source>Let the program write there</source><translation>允许程序写入该文件夹</translation></message>
</context>
</TS>
