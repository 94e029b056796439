// Runs the solver's shader through WebGPU, with one tray. The crate `gpu` describes the buffers.

import type { Shader } from "../engine/engine.ts";
import {
  type Entry,
  type Lane,
  type Run,
  RUNS,
  type Span,
  TARGET_MILLISECONDS,
} from "./schedule.ts";

/** Few enough sweeps that a round is short on a phone's card. */
const ROUND_LENGTH = 64;
/** A tray's words in a round: `count`, `next`, `parked`, `solutions` and `most_sweeps`. */
const TRAY_WORDS = 5;

/** Returns nothing if the browser has no WebGPU. */
export async function raceOnCard({ engine, course }: Lane): Promise<Entry | undefined> {
  const adapter = "gpu" in navigator ? await navigator.gpu.requestAdapter() : null;
  if (!adapter) return undefined;
  const isSoftware = adapter.info.isFallbackAdapter;
  const shader = await engine.call((calls) => calls.shader());
  const device = await adapter.requestDevice();
  try {
    const solve = await prepare(device, shader, isSoftware ? 1 << 9 : 1 << 14);
    const timed = async (puzzles: number): Promise<Run> => {
      const records = await engine.call(() => course.records(puzzles));
      const began = performance.now();
      const spans: Span[] = [];
      const answers = await solve(records, puzzles, (start) =>
        spans.push({ worker: 0, start: start - began, end: performance.now() - began }),
      );
      await engine.call(() => course.finish(answers));
      return { milliseconds: performance.now() - began, spans };
    };
    // Some drivers compile a shader only when it first runs.
    await timed(1);
    let puzzles = await engine.call(() => course.length());
    // A short run leaves most of a card idle.
    const isShort = async () => (await timed(puzzles)).milliseconds < TARGET_MILLISECONDS;
    while (2 * puzzles <= shader.traySize && (await isShort())) puzzles *= 2;
    const runs: Run[] = [];
    while (runs.length < RUNS) runs.push(await timed(puzzles));
    return { solver: "gpu", mode: isSoftware ? "gpu-software" : "gpu", workers: 1, puzzles, runs };
  } finally {
    device.destroy();
  }
}

async function prepare(device: GPUDevice, shader: Shader, threads: number) {
  const pipeline = (code: string, entryPoint: string) =>
    device.createComputePipelineAsync({
      layout: "auto",
      compute: { module: device.createShaderModule({ code }), entryPoint },
    });
  const [unpack, search, pack] = await Promise.all([
    pipeline(shader.convert, "unpack"),
    pipeline(shader.search, "search"),
    pipeline(shader.convert, "pack"),
  ]);
  const { STORAGE, COPY_SRC, COPY_DST, MAP_READ } = GPUBufferUsage;
  const storage = (size: number) =>
    device.createBuffer({ size, usage: STORAGE | COPY_SRC | COPY_DST });

  function dispatch(program: GPUComputePipeline, buffers: GPUBuffer[], invocations: number) {
    const encoder = device.createCommandEncoder();
    const pass = encoder.beginComputePass();
    const entries = buffers.map((buffer, binding) => ({ binding, resource: { buffer } }));
    pass.setPipeline(program);
    pass.setBindGroup(
      0,
      device.createBindGroup({ layout: program.getBindGroupLayout(0), entries }),
    );
    pass.dispatchWorkgroups(Math.ceil(invocations / shader.group));
    pass.end();
    device.queue.submit([encoder.finish()]);
  }

  async function download(buffer: GPUBuffer): Promise<ArrayBuffer> {
    const copy = device.createBuffer({ size: buffer.size, usage: MAP_READ | COPY_DST });
    const encoder = device.createCommandEncoder();
    encoder.copyBufferToBuffer(buffer, 0, copy, 0, buffer.size);
    device.queue.submit([encoder.finish()]);
    await copy.mapAsync(GPUMapMode.READ);
    const bytes = copy.getMappedRange().slice(0);
    copy.destroy();
    return bytes;
  }

  // A round has `length`, `sweeps` and `queued`, then the queue, the trays and `ended`.
  const tray = 3 + shader.trays;
  const words = new Uint32Array(tray + shader.trays * TRAY_WORDS + 1);
  const [round, stacks] = [storage(words.byteLength), storage(threads * shader.stackBytes)];

  return async (puzzles: Uint8Array, count: number, onRound: (start: number) => void) => {
    const [records, planes] = [storage(puzzles.length), storage(count * shader.planesBytes)];
    device.queue.writeBuffer(records, 0, puzzles.slice());
    dispatch(unpack, [records, planes], count);
    for (let [next, parked] = [0, 0]; next < count || parked > 0;) {
      const start = performance.now();
      words.set([ROUND_LENGTH, 0, 1]);
      words.set([count, next, 0, 2, shader.mostSweeps], tray);
      device.queue.writeBuffer(round, 0, words);
      dispatch(search, [round, planes, stacks], threads);
      const report = new Uint32Array(await download(round));
      if (report[1] === 0) throw new Error("the card does no work");
      [next = 0, parked = 0] = report.subarray(tray + 1);
      onRound(start);
    }
    dispatch(pack, [records, planes], count);
    return new Uint8Array(await download(records));
  };
}
