namespace Beset.Interop
{
    using System;
    using System.Collections.Generic;
    using System.Runtime.ExceptionServices;
    using System.Runtime.InteropServices;
    using System.Threading;
#if UNITY_5_3_OR_NEWER
    using AOT;
#endif

    /// <summary>
    /// The way from the library back to one world's managed code. IL2CPP can call only static,
    /// marked methods, and no runtime can unwind through the library, so each catches everything.
    /// </summary>
    internal sealed unsafe class Callbacks
    {
        // The library holds pointers to these, so they must never be collected.
        private static readonly Native.beset_allocator_allocate AllocateEntry = Allocate;
        private static readonly Native.beset_allocator_release ReleaseEntry = Release;
        private static readonly Native.beset_threads_run RunEntry = Run;
        private static readonly Native.beset_behaviour_def_steer SteerEntry = Steer;

        private readonly List<GCHandle> handles = new List<GCHandle>();
        private readonly TaskRunner tasks = new TaskRunner();
        private readonly Gate gate;
        private readonly void* self;
        private ExceptionDispatchInfo failure;

        internal Callbacks(Gate gate, IBesetAllocator allocator)
        {
            this.gate = gate;
            Allocator = allocator;
            self = Keep(this);
        }

        internal IBesetAllocator Allocator { get; }

        internal LentThreads Threads { get; set; }

        internal ExceptionDispatchInfo TakeFailure() => Interlocked.Exchange(ref failure, null);

        internal void Free()
        {
            foreach (var handle in handles) handle.Free();
            handles.Clear();
        }

        internal Native.beset_allocator NativeAllocator() => Allocator == null
            ? default(Native.beset_allocator)
            : new Native.beset_allocator
            {
                allocate = Marshal.GetFunctionPointerForDelegate(AllocateEntry),
                release = Marshal.GetFunctionPointerForDelegate(ReleaseEntry),
                context = self,
            };

        internal Native.beset_threads NativeThreads(LentThreads threads) => threads == null
            ? default(Native.beset_threads)
            : new Native.beset_threads
            {
                run = Marshal.GetFunctionPointerForDelegate(RunEntry),
                context = self,
                count = threads.Count,
                grain = threads.Grain,
            };

        internal Native.beset_behaviour_def NativeBehaviour(BehaviourDef def, Call call)
        {
            Require.Given(def.Steer, "a behaviour's Steer");
            var made = def.ToRaw(call);
            made.steer = Marshal.GetFunctionPointerForDelegate(SteerEntry);
            made.context = Keep(new Custom
            {
                Owner = this,
                Function = def.Steer,
                ParameterCount = made.parameter_count,
                Memory = def.Memory,
            });
            return made;
        }

        private static T Find<T>(void* context) => (T)GCHandle.FromIntPtr((IntPtr)context).Target;

        [MonoPInvokeCallback(typeof(Native.beset_allocator_allocate))]
        private static void* Allocate(void* context, IntPtr size, IntPtr alignment)
        {
            var callbacks = Find<Callbacks>(context);
            try
            {
                return (void*)callbacks.Allocator.Allocate((long)size, alignment.ToInt32());
            }
            catch (Exception exception)
            {
                callbacks.Fail(exception);
                return null;
            }
        }

        [MonoPInvokeCallback(typeof(Native.beset_allocator_release))]
        private static void Release(void* context, void* memory, IntPtr size, IntPtr alignment)
        {
            var callbacks = Find<Callbacks>(context);
            try
            {
                callbacks.Allocator.Release((IntPtr)memory, (long)size, alignment.ToInt32());
            }
            catch (Exception exception)
            {
                callbacks.Fail(exception);
            }
        }

        [MonoPInvokeCallback(typeof(Native.beset_threads_run))]
        private static void Run(void* context, IntPtr task, void* work, int count)
        {
            var callbacks = Find<Callbacks>(context);
            try
            {
                callbacks.tasks.Run(callbacks.Threads, task, work, count);
            }
            catch (Exception exception)
            {
                callbacks.Fail(exception);
            }
        }

        [MonoPInvokeCallback(typeof(Native.beset_behaviour_def_steer))]
        private static void Steer(void* context, Native.beset_batch* batch)
        {
            var custom = Find<Custom>(context);
            custom.Owner.gate.AdmitReaders();
            try
            {
                custom.Function(new Batch(batch, custom.ParameterCount, custom.Memory));
            }
            catch (Exception exception)
            {
                custom.Owner.Fail(exception);
            }
            custom.Owner.gate.ShutOutReaders();
        }

        private void Fail(Exception exception) =>
            failure = failure ?? ExceptionDispatchInfo.Capture(exception);

        private void* Keep(object target)
        {
            var handle = GCHandle.Alloc(target);
            handles.Add(handle);
            return (void*)GCHandle.ToIntPtr(handle);
        }

        private sealed class Custom
        {
            internal Callbacks Owner;
            internal SteerFunction Function;
            internal int ParameterCount;
            internal int Memory;
        }
    }

#if !UNITY_5_3_OR_NEWER
    /// <summary>Mono's ahead-of-time compiler knows this by its name alone.</summary>
    [AttributeUsage(AttributeTargets.Method)]
    internal sealed class MonoPInvokeCallbackAttribute : Attribute
    {
        public MonoPInvokeCallbackAttribute(Type type) => Type = type;

        public Type Type { get; }
    }
#endif
}
