import { Play } from 'lucide-preact';
import type { VNode } from 'preact';
import type { GameBox, Guide } from '../../ui/contract.ts';
import { Button } from '../../ui/widgets/button.tsx';
import { gameAddress } from '../addresses.ts';
import { COMMON_KEYS } from '../player/shortcuts.ts';
import { Card, Page } from '../shell/page.tsx';
import { Terms } from '../shell/pairs.tsx';
import './help.css';

export function HelpPage({ box, guide }: { box: GameBox; guide: Guide }): VNode {
  const play = (
    <Button icon={Play} look="primary" href={gameAddress('play', box.id)}>
      Play
    </Button>
  );
  return (
    <Page title={`How to play ${box.title}`} action={play}>
      <img class="help-picture" src={box.picture} alt="" />
      <Card title="Rules">
        <p>
          <strong>{guide.aim}</strong>
        </p>
        <ol class="help-rules">
          {guide.rules.map((rule) => (
            <li key={rule}>{rule}</li>
          ))}
        </ol>
      </Card>
      <Card title="Controls">
        <h3>Touch</h3>
        <Terms pairs={guide.touch} />
        <h3>Mouse</h3>
        <Terms pairs={guide.mouse} />
        <h3>Keyboard</h3>
        <Terms keys pairs={[...guide.keys, ...COMMON_KEYS]} />
      </Card>
      <Card title="Glossary">
        <Terms pairs={guide.glossary} />
      </Card>
    </Page>
  );
}
