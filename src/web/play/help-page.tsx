import { Play } from 'lucide-preact';
import type { VNode } from 'preact';
import type { GameBox } from '../../ui/contract.ts';
import { Button } from '../../ui/widgets/button.tsx';
import { gameAddress } from '../base/addresses.ts';
import { keysOf } from './shortcuts.ts';
import { Card, Page } from '../base/page/page.tsx';
import { Terms } from '../base/page/pairs.tsx';
import type { Site } from '../base/site.ts';
import './help-page.css';

export async function openHelp(site: Site, box: GameBox): Promise<VNode> {
  const [game, { guide }] = await Promise.all([site.loadGame(box.id), box.open()]);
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
        <Terms keys pairs={keysOf(guide, game.undo)} />
      </Card>
      <Card title="Glossary">
        <Terms pairs={guide.glossary} />
      </Card>
    </Page>
  );
}
