<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- The first source that fits is taken, so a message that wraps another comes before it. -->
<TS version="2.1" language="zh_CN">
<context>
    <name>Reasons</name>
    <message><source>{}, byte {}: {}</source><translation>%1，第 %2 字节：%3</translation></message>
    <message><source>In {} at {}: {}</source><translation>%1 的 %2 处：%3</translation></message>
    <message><source>In {}: {}</source><translation>%1 中：%2</translation></message>
    <message><source>No JDK {} or later was found. Install one (on Debian and Ubuntu: apt install default-jdk), or name its folder with --jdk or JAVA_HOME.{}</source><translation>找不到 JDK %1 或更高版本。请安装（Debian 和 Ubuntu：apt install default-jdk），或用 --jdk 或 JAVA_HOME 指定其文件夹。%2</translation></message>
    <message><source>{}. Choose the folder of a JDK {} or later: the one that holds bin and lib.</source><translation>%1。请选择 JDK %2 或更高版本的文件夹，即包含 bin 和 lib 的那个。</translation></message>
    <message><source>{}. Install the JDK again, or choose another.</source><translation>%1。请重新安装该 JDK，或另选一个。</translation></message>
    <message><source>The class library of the JDK at {} did not start ({}). Choose JDK 17, 21 or 25.</source><translation>位于 %1 的 JDK 类库未能启动（%2）。请选择 JDK 17、21 或 25。</translation></message>
    <message><source>There is not enough memory to start the JDK. Lower -Xmx.</source><translation>内存不足，无法启动 JDK。请调低 -Xmx。</translation></message>
    <message><source>Cannot open {} as a jar: {}.</source><translation>无法把 %1 作为 jar 打开：%2。</translation></message>
    <message><source>Cannot read {} in {}: {}.</source><translation>无法读取 %2 中的 %1：%3。</translation></message>
    <message><source>Cannot read {}: {}.</source><translation>无法读取 %1：%2。</translation></message>
    <message><source>it is larger than {} MB</source><translation>它大于 %1 MB</translation></message>
    <message><source>it is damaged</source><translation>它已损坏</translation></message>
    <message><source>it is neither stored nor deflated, as a jar's entries must be</source><translation>它既非原样存储，也非 deflate 压缩，而 jar 的条目只能是这两种</translation></message>
    <message><source>it unpacks to more than {} MB</source><translation>它解压后超过 %1 MB</translation></message>
    <message><source>it is cut short</source><translation>它不完整</translation></message>
    <message><source>{} does not exist</source><translation>%1 不存在</translation></message>
    <message><source>{} is not a JDK: it has no file "release" that gives a version</source><translation>%1 不是 JDK：缺少给出版本的 release 文件</translation></message>
    <message><source>{} is JDK {}, which is too old</source><translation>%1 是 JDK %2，版本太旧</translation></message>
    <message><source>{} has no class library in lib/modules</source><translation>%1 的 lib/modules 中没有类库</translation></message>
    <message><source>{} is not a JDK's module image</source><translation>%1 不是 JDK 的模块映像</translation></message>
    <message><source>{} is cut short</source><translation>%1 不完整</translation></message>
    <message><source>{} is damaged, or compressed in another way than zip</source><translation>%1 已损坏，或使用了 zip 以外的压缩方式</translation></message>
    <message><source>Not a class file: it starts with {:08X} instead of CAFEBABE</source><translation>不是 Class 文件：魔数是 %1，而不是 CAFEBABE</translation></message>
    <message><source>A class file must be smaller than 2 GB</source><translation>Class 文件必须小于 2 GB</translation></message>
    <message><source>Class file version {} has no {} constants</source><translation>版本 %1 的 Class 文件没有 %2 常量</translation></message>
    <message><source>Class file version {}.{} {}</source><translation>Class 文件版本 %1.%2 %3</translation></message>
    <message><source>is older than any Java release</source><translation>比任何 Java 版本都旧</translation></message>
    <message><source>needs JDK {} or later, and JDK {} reads versions up to {}.0. Choose a newer JDK, or compile with --release {}</source><translation>需要 JDK %1 或更高版本，而 JDK %2 最高支持 %3.0。请选择更新的 JDK，或用 --release %4 编译</translation></message>
    <message><source>has an invalid minor version</source><translation>的次版本号无效</translation></message>
    <message><source>uses preview features, which only JDK {} with --enable-preview runs</source><translation>使用了预览特性，只能在 JDK %1 上加 --enable-preview 运行</translation></message>
    <message><source>Truncated {}</source><translation>%1不完整</translation></message>
    <message><source>Extra bytes at the end of {}</source><translation>%1末尾有多余的字节</translation></message>
    <message><source>class file</source><translation>Class 文件</translation></message>
    <message><source>The file describes a module and is not a class: ACC_MODULE is set</source><translation>该文件描述的是模块而不是类：设置了 ACC_MODULE</translation></message>
    <message><source>The array type {} cannot be declared or inherited</source><translation>数组类型 %1 不能被声明或继承</translation></message>
    <message><source>Only java.lang.Object has no superclass</source><translation>只有 java.lang.Object 没有父类</translation></message>
    <message><source>The superclass of an interface must be java.lang.Object</source><translation>接口的父类必须是 java.lang.Object</translation></message>
    <message><source>Interface {} is named twice</source><translation>接口 %1 出现了两次</translation></message>
    <message><source>Illegal class modifiers: 0x{:04X}</source><translation>非法的类访问标志：0x%1</translation></message>
    <message><source>Illegal constant pool size 0</source><translation>常量池容量不能为 0</translation></message>
    <message><source>Unknown constant tag {}</source><translation>未知的常量标志 %1</translation></message>
    <message><source>A long or a double takes two entries, and the constant pool has one left</source><translation>long 或 double 占两项，而常量池只剩一项</translation></message>
    <message><source>Bad method handle kind {} in constant #{}</source><translation>常量 #%2 的方法句柄类型 %1 有误</translation></message>
    <message><source>Constant #{} is {}, but one of kind {} is needed</source><translation>常量 #%1 是%2，而这里需要 %3 类型的常量</translation></message>
    <message><source>no entry</source><translation>无效的项</translation></message>
    <message><source>of kind {}</source><translation> %1 类型</translation></message>
    <message><source>Constant #{} is not modified UTF-8</source><translation>常量 #%1 不是合法的改进型 UTF-8 编码</translation></message>
    <message><source>Constant #{} names a bootstrap method that the class lacks</source><translation>常量 #%1 引用的引导方法在该类中不存在</translation></message>
    <message><source>Constant #{} cannot be a bootstrap argument</source><translation>常量 #%1 不能作为引导方法的参数</translation></message>
    <message><source>Only a module descriptor has Module and Package constants</source><translation>只有模块描述符才有 Module 和 Package 常量</translation></message>
    <message><source>Illegal {} "{}" in constant #{}</source><translation>常量 #%3 中有非法的%1“%2”</translation></message>
    <message><source>Illegal {} "{}"</source><translation>非法的%1“%2”</translation></message>
    <message><source>class name</source><translation>类名</translation></message>
    <message><source>field name</source><translation>字段名</translation></message>
    <message><source>method name</source><translation>方法名</translation></message>
    <message><source>field descriptor</source><translation>字段描述符</translation></message>
    <message><source>method descriptor</source><translation>方法描述符</translation></message>
    <message><source>name in a Methodref</source><translation>方法引用名称</translation></message>
    <message><source>name for this kind of method handle</source><translation>方法句柄名称</translation></message>
    <message><source>Member {} has the illegal descriptor "{}"</source><translation>成员 %1 的描述符“%2”非法</translation></message>
    <message><source>Member {} has illegal modifiers: 0x{:04X}</source><translation>成员 %1 的访问标志非法：0x%2</translation></message>
    <message><source>Member {} {} is declared twice</source><translation>成员 %1 %2 声明了两次</translation></message>
    <message><source>Field {} has two ConstantValue attributes</source><translation>字段 %1 有两个 ConstantValue 属性</translation></message>
    <message><source>Field {} has a type that takes no ConstantValue</source><translation>字段 %1 的类型不能有 ConstantValue 属性</translation></message>
    <message><source>Method &lt;clinit&gt; is not static</source><translation>方法 &lt;clinit&gt; 不是静态的</translation></message>
    <message><source>Method {} has two Code attributes</source><translation>方法 %1 有两个 Code 属性</translation></message>
    <message><source>Method {} is native or abstract, yet has code</source><translation>方法 %1 是本地或抽象方法，却有代码</translation></message>
    <message><source>Method {} is neither native nor abstract, yet has no code</source><translation>方法 %1 既非本地也非抽象方法，却没有代码</translation></message>
    <message><source>An interface cannot have a method named &lt;init&gt;</source><translation>接口不能有名为 &lt;init&gt; 的方法</translation></message>
    <message><source>The arguments of {} take more than 255 slots</source><translation>%1 的参数超过了 255 个变量槽</translation></message>
    <message><source>The arguments of {} do not fit its locals</source><translation>局部变量表放不下 %1 的参数</translation></message>
    <message><source>Code must have 1 to 65535 bytes, not {}</source><translation>代码长度必须是 1 到 65535 字节，而不是 %1</translation></message>
    <message><source>An exception table row is empty or points outside the code</source><translation>异常表的某一项范围为空或指向代码之外</translation></message>
    <message><source>A class cannot be its own outer class</source><translation>类不能是自己的外部类</translation></message>
    <message><source>An array cannot be an outer class</source><translation>数组不能是外部类</translation></message>
    <message><source>An inner class has ACC_MODULE set</source><translation>内部类设置了 ACC_MODULE</translation></message>
    <message><source>Duplicate row in InnerClasses</source><translation>InnerClasses 中有重复的项</translation></message>
    <message><source>A final class cannot have PermittedSubclasses</source><translation>final 类不能有 PermittedSubclasses</translation></message>
    <message><source>A class cannot have both NestHost and NestMembers</source><translation>类不能同时有 NestHost 和 NestMembers</translation></message>
    <message><source>There are two {} attributes</source><translation>有两个 %1 属性</translation></message>
    <message><source>A row of LocalVariableTypeTable matches none of LocalVariableTable</source><translation>LocalVariableTypeTable 的某一项在 LocalVariableTable 中没有对应项</translation></message>
    <message><source>A row of LineNumberTable points outside the code</source><translation>LineNumberTable 的某一项指向代码之外</translation></message>
    <message><source>The range of the variable {} lies outside the code</source><translation>变量 %1 的作用域在代码之外</translation></message>
    <message><source>The range of the variable {} points into an instruction</source><translation>变量 %1 的作用域指向指令中间</translation></message>
    <message><source>The variable {} lies outside the locals</source><translation>变量 %1 在局部变量表之外</translation></message>
    <message><source>{} has the variable {} twice</source><translation>%1 中变量 %2 出现了两次</translation></message>
    <message><source>0x{:02x} is no instruction</source><translation>0x%1 不是指令</translation></message>
    <message><source>{} is malformed or cut short</source><translation>%1 格式有误或不完整</translation></message>
    <message><source>{} cannot take constant #{} ({})</source><translation>%1 不能使用常量 #%2（%3）</translation></message>
    <message><source>newarray has the unknown element type {}</source><translation>newarray 的元素类型 %1 未知</translation></message>
    <message><source>multianewarray makes {} dimensions of a type that has {}</source><translation>multianewarray 要创建 %1 维，而该类型只有 %2 维</translation></message>
    <message><source>An exception table row points into an instruction</source><translation>异常表的某一项指向指令中间</translation></message>
    <message><source>An exception handler's range starts inside an instruction</source><translation>异常处理器的范围从指令中间开始</translation></message>
    <message><source>A handler catches {}, which is not a Throwable</source><translation>异常处理器捕获的 %1 不是 Throwable</translation></message>
    <message><source>It jumps to {}, where no instruction starts</source><translation>跳转目标 %1 不是指令的开头</translation></message>
    <message><source>Local {} lies beyond max_locals</source><translation>局部变量 %1 超出了 max_locals</translation></message>
    <message><source>ldc takes a class only from version 49 on</source><translation>ldc 从版本 49 起才能加载类常量</translation></message>
    <message><source>An array has at most 255 dimensions</source><translation>数组最多有 255 维</translation></message>
    <message><source>A switch's padding must be zero</source><translation>switch 的填充字节必须为零</translation></message>
    <message><source>The keys of lookupswitch must ascend</source><translation>lookupswitch 的键必须递增</translation></message>
    <message><source>The count of invokeinterface does not fit the descriptor</source><translation>invokeinterface 的参数计数与描述符不符</translation></message>
    <message><source>The reserved bytes of a call must be zero</source><translation>调用指令的保留字节必须为零</translation></message>
    <message><source>{} cannot call {}</source><translation>%1 不能调用 %2</translation></message>
    <message><source>The method is too complex to verify</source><translation>方法太复杂，无法验证</translation></message>
    <message><source>The method is too complex to analyse</source><translation>方法太复杂，无法分析</translation></message>
    <message><source>A stack map frame stands where no instruction starts</source><translation>栈映射帧不在指令的开头</translation></message>
    <message><source>Stack map frame type {} is reserved</source><translation>栈映射帧类型 %1 是保留值</translation></message>
    <message><source>A stack map frame removes more locals than there are</source><translation>栈映射帧移除的局部变量多于现有的</translation></message>
    <message><source>A stack map frame is larger than max_locals or max_stack</source><translation>栈映射帧超出了 max_locals 或 max_stack</translation></message>
    <message><source>A stack map frame names constant #{}, which is no class</source><translation>栈映射帧引用了常量 #%1，但它不是类</translation></message>
    <message><source>A stack map frame needs a `new` at {}</source><translation>栈映射帧要求 %1 处是 new 指令</translation></message>
    <message><source>Unknown type tag {} in a stack map frame</source><translation>栈映射帧中有未知的类型标志 %1</translation></message>
    <message><source>An instruction after a jump, return or throw needs a stack map frame</source><translation>跳转、返回或抛出之后的指令需要栈映射帧</translation></message>
    <message><source>Control falls off the end of the code</source><translation>控制流越过了代码末尾</translation></message>
    <message><source>Control passes to {}, which has no stack map frame</source><translation>控制流转到 %1，那里没有栈映射帧</translation></message>
    <message><source>Control passes to {}, where no instruction starts</source><translation>控制流转到 %1，那里不是指令的开头</translation></message>
    <message><source>jsr and ret are allowed only up to class file version 50</source><translation>jsr 和 ret 只能用于版本 50 及以前的 Class 文件</translation></message>
    <message><source>The operand stack has {} slots, but the stack map frame at {} has {}</source><translation>操作数栈有 %1 个槽，而 %2 处的栈映射帧有 %3 个</translation></message>
    <message><source>{} holds {}, but the stack map frame at {} says {}</source><translation>%1 中是 %2，而 %3 处的栈映射帧声明的是 %4</translation></message>
    <message><source>The stack map frame at {} forgets that `this` is uninitialized</source><translation>%1 处的栈映射帧忽略了 this 尚未初始化</translation></message>
    <message><source>max_stack leaves no room for the exception</source><translation>max_stack 没有给异常对象留出位置</translation></message>
    <message><source>A subroutine calls itself</source><translation>子程序调用了自身</translation></message>
    <message><source>A subroutine may have only one ret</source><translation>子程序只能有一条 ret</translation></message>
    <message><source>ret needs a return address, but local {} holds {}</source><translation>ret 需要返回地址，而局部变量 %1 中是 %2</translation></message>
    <message><source>ret leaves a subroutine that is not active</source><translation>ret 要退出的子程序并未在执行</translation></message>
    <message><source>Paths meet with {} and {} slots on the operand stack</source><translation>两条路径汇合时，操作数栈分别有 %1 和 %2 个槽</translation></message>
    <message><source>Paths meet with {} and {} on the operand stack</source><translation>两条路径汇合时，操作数栈上分别是 %1 和 %2</translation></message>
    <message><source>{} needs {}, but {} holds {}</source><translation>%1 需要 %2，而%3中是 %4</translation></message>
    <message><source>{} finds too few values on the operand stack</source><translation>%1 执行时操作数栈上的值不够</translation></message>
    <message><source>{} splits a long or a double</source><translation>%1 拆开了 long 或 double</translation></message>
    <message><source>{} makes the operand stack grow beyond max_stack</source><translation>%1 使操作数栈超出 max_stack</translation></message>
    <message><source>{} names an array, which has no fields</source><translation>%1 引用的是数组，而数组没有字段</translation></message>
    <message><source>{} cannot end a method that returns {}</source><translation>%1 不能结束返回 %2 的方法</translation></message>
    <message><source>{} ends a constructor that has not called super() or this()</source><translation>%1 结束的构造器尚未调用 super() 或 this()</translation></message>
    <message><source>{} names {}, which is not this class, a superclass or a direct superinterface</source><translation>%1 引用的 %2 不是本类、父类或直接父接口</translation></message>
    <message><source>{} calls a constructor of {}, which is neither this class nor its superclass</source><translation>%1 调用了 %2 的构造器，而它既非本类也非父类</translation></message>
    <message><source>{} calls a constructor of {} on a new {}</source><translation>%1 在新建的 %3 上调用了 %2 的构造器</translation></message>
    <message><source>{} uses the protected member {} of another package on a {}, which need not be a {}</source><translation>%1 通过 %3 使用另一个包的 protected 成员 %2，而它未必是 %4</translation></message>
    <message><source>the operand stack</source><translation>操作数栈</translation></message>
    <message><source>local {}</source><translation>局部变量 %1 </translation></message>
    <message><source>Local {}</source><translation>局部变量 %1</translation></message>
    <message><source>a value</source><translation>一个值</translation></message>
    <message><source>a reference</source><translation>引用</translation></message>
    <message><source>an array</source><translation>数组</translation></message>
    <message><source>an array of references</source><translation>引用数组</translation></message>
    <message><source>an uninitialized object</source><translation>未初始化的对象</translation></message>
    <message><source>half of a long or double</source><translation>long 或 double 的一半</translation></message>
</context>
</TS>
