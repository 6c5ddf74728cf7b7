using Beset;
using NUnit.Framework;
using static Tests.Scenes;

namespace Tests
{
    public static class DirectorTests
    {
        [Test]
        public static void OneWaveIsChangedAndSentByItsHandle()
        {
            using (var world = Plain())
            {
                world.AddTarget(new TargetDef());
                var def = new WaveDef { Start = 99, ByRoute = true, Directed = false };
                WaveHandle wave = world.AddWave(def);
                def.Count = 3;
                world.SetWave(wave, def);
                SameProperties(def, world.GetWave(wave));
                Assert.AreEqual(Of(wave), world.ListWaves());
                world.SendWave(wave);
                world.Step();
                Assert.AreEqual(3, world.EnemyCount);
                Assert.AreEqual(wave, world.ReadEvents()[0].Wave);
                world.RemoveWave(wave);
                Assert.IsFalse(wave.IsNone);
                Refused(BesetStatus.StaleHandle, "wave", () => world.SendWave(wave));
            }
        }

        [Test]
        public static void TheDirectorComesBackAsItWasSet()
        {
            using (var world = Plain("directed = false"))
            {
                var def = new DirectorDef
                {
                    Active = true,
                    Target = "hero",
                    HitsPerMinute = 7,
                    Curve = Of(new CurvePoint { Seconds = 1, HitsPerMinute = 30 }),
                    Repeats = true,
                    Immunity = 2,
                    Ignores = HitCause.Reach,
                    Pressure = new BesetRange(0.25F, 0.5F),
                    Tokens = new BesetRange(2, 3),
                    Waves = new BesetRange(1, 2),
                    HoldsBack = false,
                    HoldDistance = 6,
                    Phases = true,
                    BuildUp = new BesetRange(4, 5),
                    Peak = new BesetRange(6, 7),
                    Relax = new BesetRange(8, 9),
                    Behind = 0.5F,
                    Ahead = 0.25F,
                };
                world.SetDirector(def);
                SameProperties(def, world.GetDirector());
                Assert.IsFalse(world.GetKind(0).Directed);
                world.Step();
                Assert.AreEqual(Phase.BuildUp, world.ReadEvents()[0].Phase);
            }
        }

        [Test]
        public static void TheDirectorTakesReportsAndGivesReadings()
        {
            using (var world = Plain("[director]\nhits_per_minute = 30"))
            {
                TargetHandle player = world.AddTarget(new TargetDef { Tokens = 4 });
                world.ReportTargetHit(player);
                world.ReportTargetStress(player, 4);
                Assert.AreEqual(30, world.GetDirectorReading(player).HitsPerMinute);
                world.Run(60);
                DirectorReading reading = world.GetDirectorReading(player);
                Assert.AreEqual(Of(1, 1), Of(reading.Hits, reading.Tokens));
                Assert.AreEqual(Of(0F, 0F), Of(reading.Effort, reading.Pressure));
                Assert.AreEqual(-4.5, reading.Debt, 0.01);
                Assert.IsTrue(reading.HoldingBack);
                DirectorInfo info = world.GetDirectorInfo();
                Assert.AreEqual(Phase.Steady, info.Phase);
                Assert.AreEqual(
                    Of(1, 1, 30, 0.5F),
                    Of(info.Seconds, info.PhaseSeconds, info.Asked, info.WaveScale));
            }
        }
    }
}
