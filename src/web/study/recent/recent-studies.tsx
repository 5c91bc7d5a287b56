import "./recent-studies.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type StudyFields, studyLink } from "../../study-link.ts";
import { Button } from "../../ui/button.tsx";
import { Confirm } from "../../ui/confirm.tsx";
import { describeDate } from "../../words.ts";
import { forgetStudy, isSameStudy, recentStudies } from "./store.ts";

const FIRST_SHOWN = 3;

interface RecentStudiesProps {
  /** The study that is open, which is left out. */
  readonly except?: StudyFields;
  /** Further classes, such as `card`. */
  readonly look?: string;
}

/** Links to the studies that this browser keeps. It shows nothing if there are none. */
export function RecentStudies({ except, look = "" }: RecentStudiesProps): VNode | null {
  const [showsAll, setShowsAll] = useState(false);
  const studies = recentStudies.value.filter(
    ({ fields }) => !except || !isSameStudy(fields, except),
  );
  if (studies.length === 0) return null;
  return (
    <section class={`stack recent-studies ${look}`} aria-label="Recent studies">
      <h2>Recent studies</h2>
      <ul class="stack">
        {(showsAll ? studies : studies.slice(0, FIRST_SHOWN)).map(
          ({ fields, title, about, seenAt }) => (
            <li key={studyLink(fields)}>
              <a href={studyLink(fields)}>
                <b class="link" dir="auto">
                  {title}
                </b>
                <small>
                  <time dateTime={seenAt}>{describeDate(seenAt)}</time> · {about}
                </small>
              </a>
              <Confirm
                label="Remove"
                cancel="Keep"
                about={title}
                choices={[{ label: "Remove it for good", act: () => forgetStudy(fields) }]}
              />
            </li>
          ),
        )}
      </ul>
      {!showsAll && studies.length > FIRST_SHOWN && (
        <Button onPress={() => setShowsAll(true)}>Show all {studies.length}</Button>
      )}
    </section>
  );
}
