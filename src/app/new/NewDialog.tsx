import { useState, type ReactNode } from 'react';
import { Button } from '../../ui/controls/Button.tsx';
import { Segmented } from '../../ui/controls/choices.tsx';
import { Dialog } from '../../ui/controls/Dialog.tsx';
import { NumberField } from '../../ui/controls/NumberField.tsx';
import { moveSheet } from '../../ui/page/sheet.ts';
import { adopt, newDocument } from '../../workspace/opening.ts';
import { useWorkspace } from '../../workspace/workspace.ts';
import { useDayRecipes } from '../dayViews.ts';
import { useAmounts } from './choices.ts';
import './new.css';

export function NewDialog({ onClose }: { onClose: () => void }): ReactNode {
  const day = useWorkspace((workspace) => workspace.day);
  const { title, recipes } = useDayRecipes(day);
  const [which, setWhich] = useState(0);
  const recipe = recipes[which];
  const [chosen, choose] = useAmounts(recipe);
  const options = recipes.map(({ label }, value) => ({ label, value }));
  const create = (): void => {
    const { name, text } = recipe.make(chosen);
    onClose();
    adopt(day, newDocument(text, { name }));
    moveSheet('low');
    recipe.onOpened?.();
  };
  return (
    <Dialog title={title} className="new-dialog" onClose={onClose}>
      <form
        className="flow"
        onSubmit={(event) => {
          event.preventDefault();
          create();
        }}
      >
        <Segmented label="Start from" options={options} value={which} onChange={setWhich} />
        <p className="muted">{recipe.about}</p>
        <div className="amounts" key={which}>
          {Object.entries(recipe.amounts).map(([name, { initial: _initial, ...field }]) => (
            <NumberField
              key={name}
              value={chosen[name]}
              onChange={(value) => choose(name, value)}
              {...field}
            />
          ))}
        </div>
        <div className="row spread">
          <p className="muted small">Undo brings your input back.</p>
          <Button type="submit" look="primary" data-autofocus>
            Create
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
