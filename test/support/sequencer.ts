import { BaseSequencer, type TestSpecification } from "vitest/node";

/** A worker is kept only within a project. The last one has many short files, which fill the gaps. */
const PROJECTS = ["system", "corpus", "postgresql", "main"];

/** Files that take long for their size, which is all that Vitest knows before a first run. */
const LONG_FILES =
  /\/(browser-gestures|browser-tournament(-club)?|nginx|install|feed|players|explorer|openapi|slow-peers|playing|kill|match|lossy-network|webhook-faults|leaving)\.test\.ts$/;

const rankOf = ({ project, moduleId }: TestSpecification): number =>
  2 * PROJECTS.indexOf(project.name) + Number(!LONG_FILES.test(moduleId));

/** Starts long files first, so that none is left to run alone at the end. */
export class LongFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    return (await super.sort(files)).sort((a, b) => rankOf(a) - rankOf(b));
  }
}
